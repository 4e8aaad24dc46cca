#include "kernels/kernel.hpp"

#if defined(__x86_64__)

#include <immintrin.h>

#include <bit>

// Only what is defined between here and the matching pop is built for AVX2. A compiler flag would also rebuild the
// inline functions of the headers above, and the linker could then hand those copies to any CPU.
#if defined(__clang__)
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2")
#endif

#include "kernels/generic_rows.hpp"
#include "kernels/generic_slides.hpp"

namespace gridsolve {
namespace {

__m256i load_bytes(const void* bytes) { return _mm256_loadu_si256(static_cast<const __m256i*>(bytes)); }

struct Avx2Lanes {
    __m256i bits;

    static Avx2Lanes all(Word word) { return {_mm256_set1_epi64x(static_cast<long long>(word))}; }
    static Avx2Lanes load(const AxisWords& from) { return {load_bytes(&from)}; }
    void store(AxisWords& to) const { _mm256_store_si256(static_cast<__m256i*>(static_cast<void*>(&to)), bits); }

    static Avx2Lanes load_halves(const WordHalves& from) {
        return {
            _mm256_broadcastsi128_si256(_mm_loadu_si128(static_cast<const __m128i*>(static_cast<const void*>(&from))))};
    }
    void store_halves(WordHalves& to) const {
        const __m128i halves = _mm_or_si128(_mm256_castsi256_si128(bits), _mm256_extracti128_si256(bits, 1));
        _mm_storeu_si128(static_cast<__m128i*>(static_cast<void*>(&to)), halves);
    }

    Avx2Lanes operator&(Avx2Lanes other) const { return {_mm256_and_si256(bits, other.bits)}; }
    Avx2Lanes operator|(Avx2Lanes other) const { return {_mm256_or_si256(bits, other.bits)}; }
    [[nodiscard]] Avx2Lanes without(Avx2Lanes other) const { return {_mm256_andnot_si256(other.bits, bits)}; }
    [[nodiscard]] bool meets(Avx2Lanes other) const { return _mm256_testz_si256(bits, other.bits) == 0; }

    template <const AxisWords& Bits>
    [[nodiscard]] Avx2Lanes shifted_up() const {
        return {_mm256_sllv_epi64(bits, load_bytes(&Bits))};
    }
    template <const AxisWords& Bits>
    [[nodiscard]] Avx2Lanes shifted_down() const {
        return {_mm256_srlv_epi64(bits, load_bytes(&Bits))};
    }

    /// The union of the four words, in each of them.
    [[nodiscard]] Avx2Lanes merged() const {
        const __m256i pairs = _mm256_or_si256(bits, _mm256_shuffle_epi32(bits, 0x4E));
        return {_mm256_or_si256(pairs, _mm256_permute2x128_si256(pairs, pairs, 1))};
    }
    [[nodiscard]] Word first() const { return static_cast<Word>(_mm_cvtsi128_si64(_mm256_castsi256_si128(bits))); }
};

class Avx2Matcher {
public:
    Avx2Matcher(char floor, char wall) : floor_(_mm256_set1_epi8(floor)), wall_(_mm256_set1_epi8(wall)) {}

    /// Bits from `count` up are unspecified.
    [[nodiscard]] GlyphMatches match(const char* text, std::size_t count) const {
        const __m256i low = load_bytes(text);
        if (count <= 32) return {equal(low, floor_), equal(low, wall_)};
        const __m256i high = load_bytes(text + 32);
        return {equal(low, floor_) | equal(high, floor_) << 32, equal(low, wall_) | equal(high, wall_) << 32};
    }

private:
    static Word equal(__m256i a, __m256i b) {
        return static_cast<std::uint32_t>(_mm256_movemask_epi8(_mm256_cmpeq_epi8(a, b)));
    }

    __m256i floor_;
    __m256i wall_;
};

constexpr Kernel avx2{generic::sweep<Avx2Lanes, Heading::forward>, generic::sweep<Avx2Lanes, Heading::backward>,
                      generic::slide_in_tile<Avx2Lanes>, generic::pack_rows<Avx2Matcher>};

}  // namespace
}  // namespace gridsolve

#if defined(__clang__)
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

#endif

namespace gridsolve {

const Kernel* avx2_kernel() {
#if defined(__x86_64__)
    __builtin_cpu_init();
    if (__builtin_cpu_supports("avx2") && __builtin_cpu_supports("bmi") && __builtin_cpu_supports("bmi2")) return &avx2;
#endif
    return nullptr;
}

}  // namespace gridsolve
