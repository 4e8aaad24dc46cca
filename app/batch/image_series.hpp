// The files of --image: FILE.png for one case, and FILE-1.png, FILE-2.png and so on for several, or one
// FILE.html for them all.
#pragma once

#include "draw/scene.hpp"
#include "io/derived_files.hpp"
#include "problem/case_solver.hpp"

namespace gridsolve {
class Page;
struct View;
}  // namespace gridsolve

namespace gridsolve::app {

class ImageSeries {
public:
    /// Throws std::invalid_argument unless the name ends in .svg, .png or .html, and is none of the inputs. The
    /// numbered pictures go to `derived`, which must outlive the series.
    ImageSeries(const std::string& path, std::vector<std::string> inputs, DerivedFiles& derived);
    ImageSeries(const ImageSeries&) = delete;
    ImageSeries& operator=(const ImageSeries&) = delete;
    ~ImageSeries();

    /// A page takes its cases through play(), and pictures through add().
    [[nodiscard]] bool is_page() const { return is_page_; }
    /// `source` is the file that holds the case, and `answer` counts those of one case from 1.
    void play(const Solved& solved, const Rules& rules, const ProblemSpec& problem, const std::string& source);
    void play(CaseSolver& solver, const std::string& source, std::int64_t number, std::int64_t answer);

    /// The first scene is held until it is known whether it is the only one.
    void add(Scene scene);
    /// `is_whole` is false if an error cut the cases short. A page is then not written.
    void finish(bool is_whole);

private:
    void check(const std::string& path) const;
    void write(const Scene& scene, std::int64_t number) const;
    void add_to_page(View view, const ProblemSpec& problem, const std::string& source, const std::string& name);

    std::string stem_;
    std::string extension_;
    std::vector<std::string> inputs_;
    DerivedFiles* derived_;
    std::optional<Scene> first_;
    std::int64_t count_ = 0;
    bool is_page_;
    std::unique_ptr<Page> page_;
};

}  // namespace gridsolve::app
