// The values of the problem's expressions, which mean what they do in Python.
#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <functional>
#include <limits>
#include <map>
#include <numeric>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

using Int = std::int64_t;
constexpr Int inf = 1'000'000'000'000'000'000;

/// The input is not valid, or an expression has no value for it.
struct Failure : std::runtime_error {
    using std::runtime_error::runtime_error;
};

[[noreturn]] inline void fail(const std::string& cause) { throw Failure(cause); }
inline void require(bool holds, const char* otherwise) {
    if (!holds) fail(otherwise);
}

enum class Kind : std::uint8_t { number, boolean, character, pair, triple, text, tuple, list };

class Value;

struct Items {
    std::vector<Value> values;
    Int users = 1;
    /// A list that `in` searches often is sorted once.
    int searches = 0;
    std::vector<Value> in_order;
    /// In a list of regions: the region of each cell.
    std::vector<int> labels;
};

/// Numbers, characters and places are held in place, and anything longer is shared.
class Value {
public:
    Value(Int number = 0, Kind kind = Kind::number) : word_{number}, kind_(kind) {}
    Value(int first, int second, int third, Kind kind)
        : word_{second * (Int{1} << 32) + static_cast<std::uint32_t>(first)}, third_(third), kind_(kind) {}
    Value(Kind kind, std::vector<Value> values) : kind_(kind) {
        word_.items = new Items;
        word_.items->values = std::move(values);
    }
    [[gnu::always_inline]] Value(const Value& other) : word_(other.word_), third_(other.third_), kind_(other.kind_) {
        if (is_shared()) ++word_.items->users;
    }
    Value& operator=(Value other) {
        std::swap(word_, other.word_);
        std::swap(third_, other.third_);
        std::swap(kind_, other.kind_);
        return *this;
    }
    [[gnu::always_inline]] ~Value() {
        if (is_shared()) release(word_.items);
    }

    [[nodiscard]] Kind kind() const { return kind_; }
    [[nodiscard]] bool is_numeric() const { return kind_ <= Kind::boolean; }
    [[nodiscard]] bool is_scalar() const { return kind_ <= Kind::character; }
    [[nodiscard]] bool is_text() const { return kind_ == Kind::character || kind_ == Kind::text; }
    [[nodiscard]] bool is_shared() const { return kind_ >= Kind::text; }
    [[nodiscard]] bool is_true() const { return is_numeric() ? number() != 0 : size() != 0; }
    [[nodiscard]] Int number() const { return word_.number; }
    [[nodiscard]] Items& items() const { return *word_.items; }
    [[nodiscard]] Int size() const { return is_shared() ? Int(items().values.size()) : Int(kind_) - 1; }
    /// An item of a tuple of numbers, or 0 beyond its end.
    [[gnu::always_inline, nodiscard]] Int coordinate(Int axis) const {
        if (is_shared()) return axis < size() ? items().values[axis].number() : 0;
        return axis == 2 ? third_ : static_cast<std::int32_t>(number() >> (32 * axis));
    }
    [[gnu::always_inline]] Value operator[](Int at) const {
        return is_shared() ? items().values[at] : kind_ == Kind::character ? *this : Value(coordinate(at));
    }

private:
    [[gnu::noinline]] static void release(Items* items) {
        if (--items->users == 0) delete items;
    }

    union {
        Int number;
        Items* items;
    } word_;
    int third_ = 0;
    Kind kind_;
};

/// For a loop over anything that has a size and an index.
template <class Whole>
class Each {
public:
    struct Cursor {
        const Whole* whole;
        Int at;

        [[gnu::always_inline]] Value operator*() const { return (*whole)[at]; }
        void operator++() { ++at; }
        bool operator!=(const Cursor& other) const { return at != other.at; }
    };

    explicit Each(Whole whole) : whole_(std::move(whole)) {}
    [[nodiscard]] Cursor begin() const { return {&whole_, 0}; }
    [[nodiscard]] Cursor end() const { return {&whole_, whole_.size()}; }

private:
    Whole whole_;
};

template <class Whole>
struct Reversed {
    explicit Reversed(Whole all) : whole(std::move(all)) {}
    Whole whole;

    [[nodiscard]] Int size() const { return whole.size(); }
    Value operator[](Int at) const { return whole[size() - 1 - at]; }
};

class Range {
public:
    Range(Int first, Int stop, Int stride) : first_(first), stride_(stride) {
        require(stride != 0, "a step is 0");
        const auto span = stride > 0 ? std::uint64_t(stop) - first : std::uint64_t(first) - stop;
        const auto each = stride > 0 ? std::uint64_t(stride) : 0 - std::uint64_t(stride);
        if (stride > 0 ? first < stop : first > stop) size_ = Int((span - 1) / each + 1);
        require(size_ >= 0, "a range is too long");
    }
    [[nodiscard]] Int size() const { return size_; }
    Value operator[](Int at) const { return Int(first_ + std::uint64_t(at) * stride_); }

private:
    Int first_;
    Int stride_;
    Int size_ = 0;
};

inline Value boolean(bool truth) { return {Int(truth), Kind::boolean}; }
inline Value character(Int code) { return {code, Kind::character}; }
inline Value list(std::vector<Value> values) { return {Kind::list, std::move(values)}; }
inline Value text(std::vector<Value> values) {
    return values.size() == 1 ? values[0] : Value(Kind::text, std::move(values));
}

inline bool is_coordinate(const Value& value) {
    return value.kind() == Kind::number && value.number() == int(value.number());
}
[[gnu::noinline]] inline Value tuple(std::vector<Value> values) {
    const bool has_three = values.size() == 3;
    if ((values.size() != 2 && !has_three) || !std::all_of(values.begin(), values.end(), is_coordinate))
        return {Kind::tuple, std::move(values)};
    return {int(values[0].number()), int(values[1].number()), has_three ? int(values[2].number()) : 0,
            has_three ? Kind::triple : Kind::pair};
}
[[gnu::always_inline]] inline Value tuple(const Value& a, const Value& b) {
    if (is_coordinate(a) && is_coordinate(b)) return {int(a.number()), int(b.number()), 0, Kind::pair};
    return tuple(std::vector<Value>{a, b});
}
inline Value tuple(const Value& a, const Value& b, const Value& c) {
    if (!is_coordinate(a) || !is_coordinate(b) || !is_coordinate(c)) return tuple(std::vector<Value>{a, b, c});
    return {int(a.number()), int(b.number()), int(c.number()), Kind::triple};
}

/// Negative, 0 or positive.
inline int order_of(const Value& a, const Value& b) {
    if (a.is_scalar() && b.is_scalar()) return int(a.number() > b.number()) - int(a.number() < b.number());
    for (Int at = 0; at < std::min(a.size(), b.size()); ++at) {
        if (const int order = order_of(a[at], b[at])) return order;
    }
    return int(a.size() > b.size()) - int(a.size() < b.size());
}
[[gnu::always_inline]] inline bool operator==(const Value& a, const Value& b) {
    if (a.kind() != b.kind() || a.is_shared()) return order_of(a, b) == 0;
    return a.number() == b.number() && a.coordinate(2) == b.coordinate(2);
}
inline bool operator!=(const Value& a, const Value& b) { return !(a == b); }
inline bool operator<(const Value& a, const Value& b) { return order_of(a, b) < 0; }
inline bool operator>(const Value& a, const Value& b) { return b < a; }
inline bool operator<=(const Value& a, const Value& b) { return !(b < a); }
inline bool operator>=(const Value& a, const Value& b) { return !(a < b); }

inline Int add(Int a, Int b) { return require(!__builtin_add_overflow(a, b, &a), "a sum overflows"), a; }
inline Int subtract(Int a, Int b) { return require(!__builtin_sub_overflow(a, b, &a), "a difference overflows"), a; }
inline Int multiply(Int a, Int b) { return require(!__builtin_mul_overflow(a, b, &a), "a product overflows"), a; }
inline Int absolute(Int a) { return a < 0 ? subtract(0, a) : a; }
inline Int modulo(Int a, Int b) {
    require(b != 0, "division by zero");
    const Int rest = b == -1 ? 0 : a % b;
    return rest != 0 && (rest < 0) != (b < 0) ? rest + b : rest;
}
inline Int divide(Int a, Int b) {
    require(b != 0, "division by zero");
    return b == -1 ? subtract(0, a) : a / b - Int(a % b != 0 && (a < 0) != (b < 0));
}
inline Int power(Int base, Int exponent) {
    require(exponent >= 0, "a negative power");
    if (base >= -1 && base <= 1 && exponent > 2) exponent = 2 - exponent % 2;
    Int product = 1;
    for (; exponent > 0; --exponent) product = multiply(product, base);
    return product;
}
inline Int shift_right(Int a, Int bits) { return require(bits >= 0, "a negative shift"), a >> std::min<Int>(bits, 63); }
inline Int shift_left(Int a, Int bits) {
    const auto shifted = Int(std::uint64_t(a) << (bits & 63));
    return require(shift_right(shifted, bits) == a && (a == 0 || bits < 64), "a shift overflows"), shifted;
}
inline Int gcd_of(Int a, Int b) { return std::gcd(absolute(a), absolute(b)); }
inline Int lcm_of(Int a, Int b) { return a == 0 ? 0 : multiply(absolute(a) / gcd_of(a, b), absolute(b)); }

inline Int scalar(const Value& value) {
    return require(value.is_scalar(), "this is not one character"), value.number();
}
inline Value unpacked(const Value& whole, Int count) {
    require(whole.size() == count, "a value cannot be unpacked into that many names");
    return whole;
}
[[gnu::always_inline]] inline Value item_of(const Value& whole, Int at) {
    require(at < whole.size() && at >= -whole.size(), "an index is out of range");
    return whole[at < 0 ? at + whole.size() : at];
}

inline std::vector<Value> values_of(const Value& whole) {
    std::vector<Value> values;
    for (const Value& item : Each(whole)) values.push_back(item);
    return values;
}
/// The values as a sequence of the same kind as `model`.
inline Value like(const Value& model, std::vector<Value> values) {
    if (model.is_text()) return text(std::move(values));
    return model.kind() == Kind::list ? list(std::move(values)) : tuple(std::move(values));
}
inline Value concatenated(const Value& a, const Value& b) {
    std::vector<Value> values = values_of(a);
    for (const Value& item : Each(b)) values.push_back(item);
    return like(a, std::move(values));
}
inline Value slice(const Value& whole, std::optional<Int> from, std::optional<Int> to, std::optional<Int> stride) {
    const Int least = stride.value_or(1) > 0 ? 0 : -1;
    const Int most = whole.size() + least;
    const auto bound = [&](std::optional<Int> at, bool is_low) {
        return at ? std::clamp(*at < 0 ? *at + whole.size() : *at, least, most) : is_low ? least : most;
    };
    std::vector<Value> values;
    for (const Value& at : Each(Range(bound(from, least == 0), bound(to, least != 0), stride.value_or(1))))
        values.push_back(whole[at.number()]);
    return like(whole, std::move(values));
}
inline Value sorted(std::vector<Value> values) {
    std::stable_sort(values.begin(), values.end());
    return list(std::move(values));
}

inline bool contains(const Value& whole, const Value& wanted) {
    if (whole.is_text() && wanted.size() != 1) {
        const std::vector<Value> all = values_of(whole);
        const std::vector<Value> part = values_of(wanted);
        return part.empty() || std::search(all.begin(), all.end(), part.begin(), part.end()) != all.end();
    }
    constexpr int many = 24;
    if (whole.size() < many || (whole.items().in_order.empty() && ++whole.items().searches < many)) {
        Int at = 0;
        while (at < whole.size() && whole[at] != wanted) ++at;
        return at < whole.size();
    }
    std::vector<Value>& in_order = whole.items().in_order;
    if (in_order.empty()) in_order = sorted(whole.items().values).items().values;
    return std::binary_search(in_order.begin(), in_order.end(), wanted);
}
