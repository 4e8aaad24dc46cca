#include "io/atomic_file.hpp"

#include "io/interruption.hpp"

#include <fcntl.h>

#include <atomic>
#include <cerrno>
#include <cstdio>
#include <filesystem>

namespace gridsolve::app {
namespace {

std::atomic<const char*> unfinished_file = nullptr;

void remove_unfinished_file() {
    if (const char* const path = unfinished_file.exchange(nullptr)) ::unlink(path);
}

}  // namespace

AtomicFile::AtomicFile(std::string path) : path_(std::move(path)), target_(path_) {
    namespace fs = std::filesystem;
    std::error_code absent;
    const fs::file_status status = fs::status(path_, absent);
    if (fs::exists(status) && !fs::is_regular_file(status)) {
        file_ = Descriptor(::open(path_.c_str(), O_WRONLY | O_CLOEXEC));
        if (!file_.is_open()) fail();
        return;
    }
    if (fs::exists(status)) target_ = fs::canonical(path_).string();
    clean_up_on_interruption(remove_unfinished_file);
    for (std::size_t attempt = 0; !file_.is_open(); ++attempt) {
        const std::string name = ".gridsolve-" + std::to_string(::getpid()) + "-" + std::to_string(attempt) + ".tmp";
        temporary_ = fs::path(target_).replace_filename(name).string();
        file_ = Descriptor(::open(temporary_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666));
        if (!file_.is_open() && errno != EEXIST) fail();
    }
    unfinished_file = temporary_.c_str();
    if (fs::exists(status)) fs::permissions(temporary_, status.permissions(), absent);
}

AtomicFile::~AtomicFile() { remove_unfinished_file(); }

void AtomicFile::fail() const { throw_system_error(path_ + ": cannot write"); }

void AtomicFile::write(std::string_view bytes) {
    if (!write_all(file_.number(), bytes)) fail();
}

void AtomicFile::commit() {
    if (!file_.close() || (!temporary_.empty() && std::rename(temporary_.c_str(), target_.c_str()) != 0)) fail();
    unfinished_file = nullptr;
}

void write_file(const std::string& path, std::string_view bytes) {
    AtomicFile file(path);
    file.write(bytes);
    file.commit();
}

}  // namespace gridsolve::app
