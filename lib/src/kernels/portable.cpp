#include "kernels/generic_rows.hpp"
#include "kernels/generic_slides.hpp"

namespace gridsolve {
namespace {

struct PlainLanes {
    Word a, b, c, d;

    static PlainLanes all(Word word) { return {word, word, word, word}; }
    static PlainLanes load(const AxisWords& from) {
        return {from.words[0], from.words[1], from.words[2], from.words[3]};
    }
    void store(AxisWords& to) const { to = {a, b, c, d}; }
    static PlainLanes load_halves(const WordHalves& from) { return {from[0], from[1], 0, 0}; }
    void store_halves(WordHalves& to) const { to = {a | c, b | d}; }

    PlainLanes operator&(PlainLanes other) const { return {a & other.a, b & other.b, c & other.c, d & other.d}; }
    PlainLanes operator|(PlainLanes other) const { return {a | other.a, b | other.b, c | other.c, d | other.d}; }
    [[nodiscard]] PlainLanes without(PlainLanes other) const {
        return {a & ~other.a, b & ~other.b, c & ~other.c, d & ~other.d};
    }
    [[nodiscard]] bool meets(PlainLanes other) const { return (*this & other).merged().first() != 0; }

    static Word up(Word word, Word bits) { return bits < word_bits ? word << bits : 0; }
    static Word down(Word word, Word bits) { return bits < word_bits ? word >> bits : 0; }
    template <const AxisWords& Bits>
    [[nodiscard]] PlainLanes shifted_up() const {
        return {up(a, Bits.words[0]), up(b, Bits.words[1]), up(c, Bits.words[2]), up(d, Bits.words[3])};
    }
    template <const AxisWords& Bits>
    [[nodiscard]] PlainLanes shifted_down() const {
        return {down(a, Bits.words[0]), down(b, Bits.words[1]), down(c, Bits.words[2]), down(d, Bits.words[3])};
    }

    [[nodiscard]] PlainLanes merged() const { return all(a | b | c | d); }
    [[nodiscard]] Word first() const { return a; }
};

/// Compares eight characters at a time in an ordinary word.
class PlainMatcher {
public:
    PlainMatcher(char floor, char wall) : floor_(spread(floor)), wall_(spread(wall)) {}

    [[nodiscard]] GlyphMatches match(const char* text, std::size_t count) const {
        GlyphMatches matches;
        for (std::size_t at = 0; at < count; at += sizeof(Word)) {
            const Word eight = eight_bytes(text + at);
            matches.floor |= zero_bytes(eight ^ floor_) << at;
            matches.wall |= zero_bytes(eight ^ wall_) << at;
        }
        return matches;
    }

private:
    static Word spread(char glyph) { return left_column * static_cast<unsigned char>(glyph); }

    /// Bit i is set if byte i is zero. The sum finds the bytes, and the product gathers their top bits.
    static Word zero_bytes(Word word) {
        const Word tops = ~(((word & ~right_column) + ~right_column) | word) & right_column;
        return tops * 0x0002040810204081 >> 56;
    }

    Word floor_;
    Word wall_;
};

}  // namespace

const Kernel* portable_kernel() {
    static constexpr Kernel kernel{generic::sweep<PlainLanes, Heading::forward>,
                                   generic::sweep<PlainLanes, Heading::backward>, generic::slide_in_tile<PlainLanes>,
                                   generic::pack_rows<PlainMatcher>};
    return &kernel;
}

}  // namespace gridsolve
