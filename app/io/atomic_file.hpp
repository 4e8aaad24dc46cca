// A file that appears whole or not at all.
#pragma once

#include "io/descriptor.hpp"

namespace gridsolve::app {

/// Only one may be open at a time. Every call throws std::system_error if it fails.
class AtomicFile {
public:
    explicit AtomicFile(std::string path);
    AtomicFile(const AtomicFile&) = delete;
    AtomicFile& operator=(const AtomicFile&) = delete;
    /// Without a commit, the path stays as it was.
    ~AtomicFile();

    void write(std::string_view bytes);
    void commit();

private:
    [[noreturn]] void fail() const;

    std::string path_;
    /// Where the path's links lead.
    std::string target_;
    /// Empty for a device or a pipe, which is written in place.
    std::string temporary_;
    Descriptor file_;
};

void write_file(const std::string& path, std::string_view bytes);

}  // namespace gridsolve::app
