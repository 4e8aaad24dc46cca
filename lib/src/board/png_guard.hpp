// libpng reports errors by longjmp. This keeps the jumps clear of C++ objects, and C++ exceptions out of libpng.
#pragma once

#include <png.h>

#include <array>
#include <csetjmp>
#include <exception>
#include <stdexcept>
#include <string_view>

namespace gridsolve {

/// What libpng said.
class PngError : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Its address is the `error_ptr` of one png_struct.
class PngGuard {
public:
    static void on_error(png_structp png, png_const_charp message) {
        auto& kept = of(png).message_;
        kept[std::string_view(message).copy(kept.data(), kept.size() - 1)] = 0;
        png_longjmp(png, 1);
    }
    static void on_warning(png_structp /*png*/, png_const_charp /*message*/) {}

    /// Runs calls into libpng. `calls` must create nothing that has a destructor.
    template <class Calls>
    void run(png_structp png, const Calls& calls) {
        if (setjmp(png_jmpbuf(png)) == 0) return calls();
        if (thrown_) std::rethrow_exception(thrown_);
        throw PngError(message_.data());
    }

    /// Runs our own code inside a callback. What it throws comes out of run().
    template <class Work>
    static void in_callback(png_structp png, const Work& work) {
        try {
            return work();
        } catch (...) {
            of(png).thrown_ = std::current_exception();
        }
        png_error(png, "");
    }

private:
    static PngGuard& of(png_structp png) { return *static_cast<PngGuard*>(png_get_error_ptr(png)); }

    std::array<char, 200> message_{};
    std::exception_ptr thrown_;
};

}  // namespace gridsolve
