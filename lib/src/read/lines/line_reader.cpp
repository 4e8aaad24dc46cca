#include "read/lines/line_reader.hpp"

#include "unicode/text.hpp"

#include <algorithm>

namespace gridsolve {
namespace {

constexpr char ctrl_z = '\x1A';

/// The stray bytes are the no-break space and the ellipsis of Windows-1252.
std::string normalised(std::string_view text) {
    unsigned char any_bits = 0;
    for (const char byte : text) any_bits |= static_cast<unsigned char>(byte);
    if (any_bits < 0x80) return std::string(text);
    std::string plain;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (character == 0xA0 || character == stray_byte + 0xA0 || (character >= 0x2002 && character <= 0x200A) ||
            character == 0x202F || character == 0x3000) {
            plain += ' ';
        } else if (character == 0x2026 || character == stray_byte + 0x85) {
            plain += "...";
        } else if (character != 0xFEFF && character != 0x200B) {
            append_utf8(plain, character);
        }
    }
    return plain;
}

/// The first line end or zero byte from `at` on, or else the end.
std::size_t next_stop(std::string_view bytes, std::size_t at) {
    for (; at < bytes.size(); ++at) {
        const char32_t byte = widen(bytes[at]);
        if (byte <= '\r' && (byte == '\n' || byte == '\r' || byte == 0)) break;
    }
    return at;
}

}  // namespace

LineReader::LineReader(InputBuffer& input, Alphabet alphabet)
    : input_(&input), alphabet_(std::move(alphabet)), cell_characters_(alphabet_.chosen().all()) {
    // A spreadsheet's blank row is then a row of such cells.
    if (cell_characters_.find(' ') != std::string::npos) cell_characters_ += ",;\t";
    input.decode_as_text();
}

bool LineReader::is_fence(std::string_view text) {
    text.remove_prefix(text.find_first_not_of(" \t"));
    const char mark = text.front();
    const std::size_t length = std::min(text.find_first_not_of(mark), text.size());
    if ((mark != '`' && mark != '~') || length < 3) return false;
    const auto is_language_name = [](char byte) { return is_ascii_letter(widen(byte)) || byte == ' ' || byte == '\t'; };
    if (!std::ranges::all_of(text.substr(length), is_language_name)) return false;
    if (mark == '`') return true;
    // Maps draw water with tildes, so those open a fence only where no row lies just above.
    if (!in_tilde_fence_ && lines_read_ > 1 && gap_ == 0 && !after_label_) return false;
    in_tilde_fence_ = !in_tilde_fence_;
    return true;
}

LineReader::Fetched LineReader::accept(std::size_t length) {
    const std::string_view bytes = input_->available();
    std::string text = normalised(bytes.substr(0, length));
    const bool ends_file = text.ends_with(ctrl_z);
    text.erase(text.find_last_not_of(ctrl_z) + 1);
    const bool has_cell = !cell_characters_.empty() && text.find_first_of(cell_characters_) != std::string::npos;
    const bool blank = is_blank(text);
    if (after_ctrl_z_ && !blank) throw ReadError(next_place(), "text after a Ctrl-Z, which marks the end of a file");
    after_ctrl_z_ = after_ctrl_z_ || ends_file;

    const std::string_view line_end = bytes.substr(length, 2);
    after_carriage_return_ = line_end == "\r";
    input_->consume(length + (line_end == "\r\n" ? 2 : std::min(line_end.size(), std::size_t{1})));
    ++lines_read_;
    if (!has_cell && (blank || is_fence(text))) {
        ++gap_;
        return Fetched::gap;
    }
    after_label_ = text.ends_with(':');
    classify(peeked_.emplace_back(Line{std::move(text), lines_read_, std::exchange(gap_, 0)}), alphabet_);
    return Fetched::line;
}

LineReader::Fetched LineReader::fetch(Wait wait) {
    for (std::size_t length = 0;;) {
        if (after_carriage_return_ && !input_->available().empty()) {
            after_carriage_return_ = false;
            if (input_->available().front() == '\n') input_->consume(1);
        }
        const std::string_view bytes = input_->available();
        length = next_stop(bytes, length);
        if (length < bytes.size() && bytes[length] == 0) {
            throw ReadError(next_place(), "this is a binary file, not text: it holds a zero byte");
        }
        if (length > max_line_bytes) throw ReadError(next_place(), "the line is longer than the limit of 16 MiB");
        if (length < bytes.size()) return accept(length);
        if (wait == Wait::no && !input_->can_refill()) return Fetched::not_yet;
        if (!input_->refill()) return length == 0 ? Fetched::end : accept(length);
    }
}

const Line* LineReader::peek(std::size_t ahead) {
    while (peeked_.size() <= ahead) {
        if (fetch(Wait::yes) == Fetched::end) return nullptr;
    }
    return &peeked_[ahead];
}

const Line* LineReader::peek_if_ready(std::size_t ahead) {
    try {
        while (peeked_.size() <= ahead) {
            const Fetched fetched = fetch(Wait::no);
            if (fetched == Fetched::end || fetched == Fetched::not_yet) return nullptr;
        }
    } catch (const ReadError&) {
        return nullptr;  // The line was not consumed, so the next peek throws this again.
    }
    return &peeked_[ahead];
}

bool LineReader::pauses_after_blank_line() {
    constexpr std::chrono::milliseconds moment{200};
    while (peeked_.empty()) {
        const Fetched fetched = fetch(gap_ == 0 ? Wait::yes : Wait::no);
        if (fetched == Fetched::end) break;
        if (fetched == Fetched::not_yet && !input_->can_refill(moment)) return true;
    }
    return false;
}

bool LineReader::extend_unread() {
    const std::string_view bytes = unread();
    const auto holds = [bytes](char byte) { return bytes.find(byte) != std::string_view::npos; };
    return is_in_step() && bytes.size() <= max_line_bytes && !holds('\n') && !holds('\r') && !holds('\0') &&
           input_->refill();
}

}  // namespace gridsolve
