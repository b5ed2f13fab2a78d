// Whole files in and out. Every failure is an Error that names the file and the cause.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <memory>
#include <string>
#include <string_view>

namespace rostrum {

inline constexpr std::uintmax_t MaxFileBytes = std::uintmax_t{1} << 30;

/// Paths as UTF-8 text and back, whatever the locale.
[[nodiscard]] std::string ToUtf8(const std::filesystem::path& path);
[[nodiscard]] std::filesystem::path PathFromUtf8(std::string_view text);

/// The file that `reference` means when it is written inside `referrer`. Backslashes count as slashes.
[[nodiscard]] std::filesystem::path ResolveReference(const std::filesystem::path& referrer, std::string_view reference);

/// Use this for lexically_normal, which in MinGW loses the server of a file on a network share.
[[nodiscard]] std::filesystem::path NormalizePath(const std::filesystem::path& path);

/// Files go through C's streams. Those of C++ would bring all its locales into a program, which a browser must
/// download.
struct CloseStream {
    void operator()(std::FILE* stream) const { std::fclose(stream); }
};
using FileStream = std::unique_ptr<std::FILE, CloseStream>;

/// An ordinary file of any size, open for reading. A pipe or a device is refused, since it may never end.
class InputFile {
public:
    explicit InputFile(const std::filesystem::path& file);

    [[nodiscard]] std::uintmax_t GetSize() const { return m_size; }
    /// Gives `count` bytes from `offset` on, or fewer where the file ends. It reads no others.
    [[nodiscard]] std::string Read(std::uintmax_t offset, std::size_t count);

private:
    std::string m_name;
    std::uintmax_t m_size = 0;
    FileStream m_stream;
};

/// Throws an Error if `size` is over MaxFileBytes.
void CheckFileSize(std::uintmax_t size, std::string_view name);

/// The bytes of an ordinary file, up to MaxFileBytes.
[[nodiscard]] std::string ReadWholeFile(const std::filesystem::path& file);

/// An existing file is replaced only by a complete new one, and keeps its permissions. A symbolic link is followed.
/// A pipe or a device, such as /dev/stdout, is simply written to. An interrupted write leaves nothing behind.
void WriteWholeFile(const std::filesystem::path& file, std::string_view bytes);

}  // namespace rostrum
