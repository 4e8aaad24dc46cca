#include "commands/gen_folder.hpp"

#include "batch/test_folder.hpp"
#include "batch/test_names.hpp"
#include "cli/messages.hpp"
#include "io/derived_files.hpp"
#include "io/file_source.hpp"
#include "io/interruption.hpp"
#include "io/output.hpp"
#include "io/progress.hpp"
#include "package/package.hpp"
#include "unicode/formatted.hpp"
#include "unicode/text.hpp"

#include <filesystem>
#include <set>

namespace gridsolve::app {
namespace {

/// Makes folders, and in the end removes those of them that are still empty.
class NewFolders {
public:
    NewFolders() = default;
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;
    ~NewFolders() {
        for (std::error_code not_empty; !made_.empty(); made_.pop_back())
            std::filesystem::remove(made_.back(), not_empty);
    }

    void make(const std::filesystem::path& folder) {
        std::error_code error;
        if (folder.empty() || std::filesystem::is_directory(folder, error)) return;
        make(folder.parent_path());
        if (std::filesystem::create_directory(folder, error)) made_.push_back(folder);
        if (error) throw std::system_error(error, folder.string() + ": cannot make the folder");
    }

private:
    std::vector<std::filesystem::path> made_;
};

/// Without a commit, the folder stays as it was.
class FolderOnDisk : public Destination {
public:
    FolderOnDisk(std::filesystem::path root, bool force) : root_(std::move(root)), files_(force) {}

    void add(const std::string& path, std::string_view bytes) override {
        const std::filesystem::path whole = root_ / path;
        new_folders_.make(whole.parent_path());
        folders_.insert(whole.parent_path());
        files_.add(whole, bytes);
        added_.insert(path);
    }
    [[nodiscard]] bool has(const std::string& path) const override { return exists((root_ / path).string()); }
    [[nodiscard]] std::string contents(const std::string& path) const override {
        return with_file_context(root_ / path, [&] { return contents_of(root_ / path, Contents::bytes); });
    }
    void show_progress(const std::string& step) override { progress_.show(step); }

    void commit() {
        // A power cut or SIGKILL can still come between two files, so each folder says so until all have their names.
        const Uninterrupted until_whole;
        for (const std::filesystem::path& each : folders_) write_file(each / unfinished_suite_mark, "");
        files_.commit();
        for (const std::filesystem::path& each : folders_) std::filesystem::remove(each / unfinished_suite_mark);
    }

    /// The files that a judge will use, and that were not written now. They may be the setter's, or left from other
    /// limits.
    [[nodiscard]] std::vector<std::string> others_for_judge() const {
        std::vector<std::string> names = files_under(root_ / "");
        std::erase_if(names, [this](const std::string& name) {
            return added_.contains(name) || !(name.starts_with("data/") || name.starts_with("output_validators/") ||
                                              name == ".timelimit" || name == "domjudge-problem.ini");
        });
        return names;
    }

private:
    std::filesystem::path root_;
    ProgressLine progress_;
    /// It comes before the files, so that their temporary names are gone when it removes the empty folders.
    NewFolders new_folders_;
    DerivedFiles files_;
    std::set<std::filesystem::path> folders_;
    std::set<std::string> added_;
};

void report_suite(const SuiteSummary& suite, const std::string& headline) {
    if (suite.falls_short) warn_of_shortfall();
    std::string text = message_line(headline);
    for (const auto& [group, mistakes, uncaught] : suite.catches) {
        if (mistakes == 0) continue;
        text += message_line(
            formatted("{} catch {} of {}{}", group.empty() ? "they" : formatted("those of the group '{}'", group),
                      mistakes - uncaught.size(), counted(static_cast<std::int64_t>(mistakes), "likely mistake"),
                      uncaught.empty() ? "" : "; no case was found for the others, which may never change an answer:"));
        for (const std::string& words : uncaught) text += formatted("  {}\n", words);
    }
    write_diagnostic(text);
}

}  // namespace

void gen_suite(const TestedProblem& problem, const std::string& folder, std::uint64_t seed, bool force) {
    FolderOnDisk out(folder, force);
    const SuiteSummary suite = write_suite(problem, seed, "", out);
    out.commit();
    report_suite(suite, formatted("wrote {} under {}", counted(suite.tests, "test"), folder));
}

void gen_package(const TestedProblem& problem, const std::string& folder, std::uint64_t seed, bool force) {
    if (folder.empty()) throw std::invalid_argument("--package takes the name of a folder");
    FolderOnDisk out(folder, force);
    const PackageSummary package = write_package(problem, seed, out);
    out.commit();
    report_suite(package.suite,
                 formatted("wrote a package with {} and {} under {}", counted(package.suite.tests, "test"),
                           counted(package.invalid_inputs, "invalid input"), folder));
    if (problem.stated.allowance.seconds)
        write_diagnostic(message_line(
            "note: DOMjudge takes the file's time limit, but Kattis works out its own from submissions/accepted"));
    const auto warn = [](const std::string& text) { write_diagnostic(message_line("warning: " + text)); };
    for (const std::string& path : package.outdated)
        warn(formatted("{0} has your edits, and stays as it is; what it would now say is in {0}.new", path));
    if (const std::vector<std::string> others = out.others_for_judge(); !others.empty())
        warn(formatted("a judge will also use {} that this run did not write, such as {}",
                       counted(std::ssize(others), "file"), others.front()));
    if (std::filesystem::canonical(folder).filename().string().find_first_not_of(
            "abcdefghijklmnopqrstuvwxyz0123456789") != std::string::npos)
        warn("the format allows only a-z and 0-9 in the name of a package's folder");
}

}  // namespace gridsolve::app
