#include "support/pictures.hpp"

#include <png.h>

#include <stdexcept>

namespace gridsolve::test {
namespace {

/// One byte a sample, or two at depth 16. libpng packs the lower depths.
std::vector<png_byte> samples_of(const std::string& row, PngKind kind) {
    const bool has_alpha = (kind.colour_type & PNG_COLOR_MASK_ALPHA) != 0;
    const bool has_palette = kind.colour_type == PNG_COLOR_TYPE_PALETTE;
    const std::size_t colours = (kind.colour_type & PNG_COLOR_MASK_COLOR) != 0 && !has_palette ? 3 : 1;
    const std::size_t width = kind.depth == 16 ? 2 : 1;
    const auto white = static_cast<png_byte>((1 << std::min(kind.depth, 8)) - 1);
    std::vector<png_byte> samples;
    for (const char cell : row) {
        const bool is_clear = has_alpha && kind.clear_floor && cell != 'X';
        png_byte level = cell == 'X' || is_clear ? 0 : cell == 'd' ? 127 : cell == 'l' ? 128 : white;
        // The palette puts white first, so that an index taken for a grey level would show.
        if (has_palette) level = cell == 'X' ? 1 : 0;
        samples.insert(samples.end(), colours * width, level);
        if (has_alpha) samples.insert(samples.end(), width, is_clear ? 0 : 255);
    }
    return samples;
}

}  // namespace

std::string png_of(const Rows& rows, PngKind kind) {
    std::string bytes;
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, nullptr, nullptr, nullptr);
    png_infop info = png_create_info_struct(png);
    const auto keep = [](png_structp from, png_bytep data, std::size_t count) {
        static_cast<std::string*>(png_get_io_ptr(from))->append(data, data + count);
    };
    png_set_write_fn(png, &bytes, keep, [](png_structp /*png*/) {});
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    png_set_IHDR(png, info, static_cast<png_uint_32>(rows[0].size()), static_cast<png_uint_32>(rows.size()), kind.depth,
                 kind.colour_type, kind.interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE,
                 PNG_COMPRESSION_TYPE_DEFAULT, PNG_FILTER_TYPE_DEFAULT);
    if (kind.colour_type == PNG_COLOR_TYPE_PALETTE) {
        const std::array<png_color, 2> colours{kind.clear_floor ? png_color{0, 0, 0} : png_color{255, 255, 180},
                                               png_color{0, 0, 160}};
        png_set_PLTE(png, info, colours.data(), 2);
        const png_byte clear = 0;
        if (kind.clear_floor) png_set_tRNS(png, info, &clear, 1, nullptr);
    }
    png_write_info(png, info);
    png_set_packing(png);
    for (int passes = png_set_interlace_handling(png); passes > 0; --passes) {
        for (const std::string& row : rows) png_write_row(png, samples_of(row, kind).data());
    }
    png_write_end(png, nullptr);
    png_destroy_write_struct(&png, &info);
    return bytes;
}

Picture decode_png(const std::string& bytes) {
    png_image image{};
    image.version = PNG_IMAGE_VERSION;
    if (png_image_begin_read_from_memory(&image, bytes.data(), bytes.size()) == 0)
        throw std::runtime_error(image.message);
    image.format = PNG_FORMAT_RGB;
    std::vector<png_byte> samples(std::size_t{3} * image.width * image.height);
    if (png_image_finish_read(&image, nullptr, samples.data(), 0, nullptr) == 0)
        throw std::runtime_error(image.message);
    Picture picture{{static_cast<Coord>(image.height), static_cast<Coord>(image.width)}, {}};
    for (std::size_t at = 0; at < samples.size(); at += 3) {
        picture.pixels.push_back(std::uint32_t{samples[at]} << 16 | std::uint32_t{samples[at + 1]} << 8 |
                                 samples[at + 2]);
    }
    return picture;
}

}  // namespace gridsolve::test
