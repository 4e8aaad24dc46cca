#include "draw/png_encoder.hpp"

#include "board/png_guard.hpp"

namespace gridsolve {
namespace {

class PngEncoder {
public:
    explicit PngEncoder(ByteSink sink)
        : sink_(std::move(sink)),
          png_(png_create_write_struct(PNG_LIBPNG_VER_STRING, &guard_, PngGuard::on_error, PngGuard::on_warning)),
          info_(png_create_info_struct(png_)) {}
    PngEncoder(const PngEncoder&) = delete;
    PngEncoder& operator=(const PngEncoder&) = delete;
    ~PngEncoder() { png_destroy_write_struct(&png_, &info_); }

    void encode(Size size, const std::function<const Colour*(Coord)>& row_at) {
        if (info_ == nullptr) throw std::bad_alloc();
        guard_.run(png_, [&] {
            png_set_write_fn(png_, &sink_, give_bytes, [](png_structp /*png*/) {});
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            png_set_IHDR(png_, info_, static_cast<png_uint_32>(size.cols), static_cast<png_uint_32>(size.rows), 8,
                         PNG_COLOR_TYPE_RGB, PNG_INTERLACE_NONE, PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
            // Flat colours repeat exactly, which filters would only hide from the compressor.
            png_set_filter(png_, 0, PNG_FILTER_NONE);
            png_set_compression_level(png_, size.cells() > 4'000'000 ? 3 : 6);
            png_write_info(png_, info_);
        });
        for (Coord row = 0; row < size.rows; ++row) {
            const void* const pixels = row_at(row);
            guard_.run(png_, [&] { png_write_row(png_, static_cast<png_const_bytep>(pixels)); });
        }
        guard_.run(png_, [this] { png_write_end(png_, nullptr); });
    }

private:
    static void give_bytes(png_structp png, png_bytep bytes, std::size_t count) {
        const ByteSink& sink = *static_cast<const ByteSink*>(png_get_io_ptr(png));
        PngGuard::in_callback(png, [&] { sink({static_cast<char*>(static_cast<void*>(bytes)), count}); });
    }

    ByteSink sink_;
    PngGuard guard_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

void encode_png(Size size, const std::function<const Colour*(Coord)>& row_at, const ByteSink& sink) {
    PngEncoder(sink).encode(size, row_at);
}

}  // namespace gridsolve
