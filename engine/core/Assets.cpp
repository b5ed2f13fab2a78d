#include <rostrum/core/Assets.h>

#include "core/Fail.h"
#include "core/File.h"

#if defined(_WIN32)
#ifndef NOMINMAX
#define NOMINMAX
#endif
#include <windows.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

namespace rostrum {
namespace {

/// The running program's own file, with links followed. Empty if the system does not say.
std::filesystem::path GetProgramFile() {
    [[maybe_unused]] std::error_code ignored;
#if defined(__EMSCRIPTEN__)
    return "/program";
#elif defined(_WIN32)
    std::wstring name(32768, L'\0');  // the longest that a path can be
    name.resize(GetModuleFileNameW(nullptr, name.data(), static_cast<DWORD>(name.size())));
    return name;
#elif defined(__APPLE__)
    std::uint32_t size = 0;
    _NSGetExecutablePath(nullptr, &size);
    std::string name(size, '\0');
    _NSGetExecutablePath(name.data(), &size);
    return std::filesystem::canonical(name.c_str(), ignored);
#else
    return std::filesystem::read_symlink("/proc/self/exe", ignored);
#endif
}

}  // namespace

std::filesystem::path FindAssets(const std::filesystem::path& name) {
    std::filesystem::path assets = GetProgramFile().parent_path() / "assets" / name;
    if (std::error_code ignored; !std::filesystem::exists(assets, ignored))
        Fail("{}: not found; keep the folder \"assets\" beside the program", ToUtf8(assets));
    return assets;
}

}  // namespace rostrum
