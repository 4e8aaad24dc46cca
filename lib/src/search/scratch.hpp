#pragma once

#include <cstddef>
#include <memory>

namespace gridsolve {

/// An array that is never initialised, so that the pages a search does not touch cost nothing.
template <class T>
class Scratch {
public:
    /// Drops the contents if it has to grow.
    void reserve(std::size_t count) {
        if (count <= capacity_) return;
        capacity_ = 0;
        items_.reset();
        items_ = std::make_unique_for_overwrite<T[]>(count);
        capacity_ = count;
    }
    [[nodiscard]] T* data() const { return items_.get(); }
    T& operator[](std::ptrdiff_t index) const { return data()[index]; }

private:
    std::unique_ptr<T[]> items_;
    std::size_t capacity_ = 0;
};

}  // namespace gridsolve
