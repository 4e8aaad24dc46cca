#include "read/png_pixels.hpp"

#include "board/grid_bits.hpp"
#include "board/png_guard.hpp"
#include "read/numbers.hpp"

namespace gridsolve {
namespace {

struct Rgba {
    std::uint8_t red, green, blue, alpha;

    /// Whether, laid over white, its luma is at least half.
    [[nodiscard]] bool is_light() const {
        const std::uint32_t darkness = 255'000 - (299U * red + 587U * green + 114U * blue);
        return darkness * alpha < 255'000 * 255 / 2;
    }
};

/// The pixels of one pass. An interlaced picture has seven.
struct Pass {
    Cell first;
    Size step{1, 1};
};

constexpr std::array<Pass, 7> adam7{{{{0, 0}, {8, 8}},
                                     {{0, 4}, {8, 8}},
                                     {{4, 0}, {8, 4}},
                                     {{0, 2}, {4, 4}},
                                     {{2, 0}, {4, 2}},
                                     {{0, 1}, {2, 2}},
                                     {{1, 0}, {2, 1}}}};

class PngDecoder {
public:
    explicit PngDecoder(InputBuffer& input)
        : png_(png_create_read_struct(PNG_LIBPNG_VER_STRING, &guard_, PngGuard::on_error, PngGuard::on_warning)),
          info_(png_create_info_struct(png_)) {
        png_set_read_fn(png_, &input, take_bytes);
    }
    PngDecoder(const PngDecoder&) = delete;
    PngDecoder& operator=(const PngDecoder&) = delete;
    ~PngDecoder() { png_destroy_read_struct(&png_, &info_, nullptr); }

    Grid decode() {
        if (info_ == nullptr) throw std::bad_alloc();
        const Size size = read_header();
        Grid grid;
        GridBits::reshape(grid, size);
        if (png_get_interlace_type(png_, info_) == PNG_INTERLACE_NONE) {
            read_pass({}, size, grid);
        } else {
            for (const Pass pass : adam7) read_pass(pass, size, grid);
        }
        guard_.run(png_, [this] { png_read_end(png_, nullptr); });
        return grid;
    }

private:
    static void take_bytes(png_structp png, png_bytep into, std::size_t count) {
        PngGuard::in_callback(png, [&] {
            InputBuffer& input = *static_cast<InputBuffer*>(png_get_io_ptr(png));
            while (count > 0) {
                if (input.available().empty() && !input.refill()) throw InputError({}, "the PNG is truncated");
                const std::string_view bytes = input.available().substr(0, count);
                into = std::copy(bytes.begin(), bytes.end(), into);
                input.consume(bytes.size());
                count -= bytes.size();
            }
        });
    }

    Size read_header() {
        guard_.run(png_, [this] {
            png_set_user_limits(png_, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
            // Only chunks that affect pixels are parsed, so that any fault found can be fatal.
            png_set_keep_unknown_chunks(png_, PNG_HANDLE_CHUNK_NEVER, nullptr, -1);
            png_set_crc_action(png_, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
            png_set_benign_errors(png_, 0);
            png_read_info(png_, info_);
        });
        const Size size = board_size({png_get_image_height(png_, info_), "the picture's height", {}},
                                     {png_get_image_width(png_, info_), "the picture's width", {}});
        guard_.run(png_, [this] {
            png_set_expand(png_);
            png_set_scale_16(png_);
            png_set_gray_to_rgb(png_);
            png_set_add_alpha(png_, 0xFF, PNG_FILLER_AFTER);
            png_read_update_info(png_, info_);
        });
        return size;
    }

    void read_pass(Pass pass, Size size, Grid& grid) {
        if (pass.first.col >= size.cols) return;
        std::vector<Rgba> pixels(to_index(size.cols));
        for (Coord row = pass.first.row; row < size.rows; row += pass.step.rows) {
            guard_.run(png_,
                       [&] { png_read_row(png_, static_cast<png_bytep>(static_cast<void*>(pixels.data())), nullptr); });
            Word* const words = GridBits::room_for_rows(grid, row, 1);
            const Rgba* pixel = pixels.data();
            for (std::size_t col = to_index(pass.first.col); col < pixels.size(); col += to_index(pass.step.cols)) {
                words[col / word_bits] |= static_cast<Word>(pixel++->is_light()) << (col % word_bits);
            }
        }
    }

    PngGuard guard_;
    png_structp png_;
    png_infop info_;
};

}  // namespace

Grid read_png_pixels(InputBuffer& input) {
    try {
        return PngDecoder(input).decode();
    } catch (const PngError& error) {
        throw InputError({}, std::string("the PNG is corrupt: ") + error.what());
    }
}

}  // namespace gridsolve
