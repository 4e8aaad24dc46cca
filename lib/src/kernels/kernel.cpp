#include "kernels/kernel.hpp"

#include <cstdlib>
#include <stdexcept>

namespace gridsolve {
namespace {

const Kernel& choose_kernel() {
    const char* const setting = std::getenv("GRIDSOLVE_KERNEL");
    const std::string_view wanted = setting != nullptr ? setting : "";
    if (wanted == "portable") return portable_kernel();
    if (!wanted.empty() && wanted != "avx2") throw std::invalid_argument("GRIDSOLVE_KERNEL must be portable or avx2");
    if (const Kernel* const avx2 = avx2_kernel()) return *avx2;
    if (wanted.empty()) return portable_kernel();
    throw std::invalid_argument("GRIDSOLVE_KERNEL asks for avx2, which this CPU lacks");
}

}  // namespace

const Kernel& active_kernel() {
    static const Kernel& kernel = choose_kernel();
    return kernel;
}

}  // namespace gridsolve
