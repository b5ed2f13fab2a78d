#include "core/File.h"

#include <algorithm>
#include <cerrno>
#include <fstream>
#include <optional>
#include <random>

#include "core/Fail.h"
#include "core/UnnamedFile.h"

namespace rostrum {
namespace {

namespace fs = std::filesystem;

std::error_code GetStreamFailure() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

std::error_code WriteAndClose(std::ofstream& stream, std::string_view bytes) {
    stream.write(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    stream.close();
    return stream ? std::error_code() : GetStreamFailure();
}

/// The name that a new file must take to stand in for `file`. Nothing for what can only be written in place.
std::optional<fs::path> FindReplaceableName(fs::path file) {
    std::error_code error;
    const fs::file_type type = fs::status(file, error).type();
    if (type != fs::file_type::regular && type != fs::file_type::not_found) return std::nullopt;
    while (fs::is_symlink(file, error)) {  // a loop of links has neither of those types
        // /dev/stdout leads through /proc to a file that someone holds open, and who would never see a new one.
        const fs::path folder = fs::canonical(fs::absolute(file, error).parent_path(), error);
        if (ToUtf8(folder).starts_with("/proc/")) return std::nullopt;
        file = folder / fs::read_symlink(file, error);
    }
    return file;
}

std::error_code WriteInPlace(const fs::path& file, std::string_view bytes) {
    std::ofstream stream(file, std::ios::binary | std::ios::app);
    return stream ? WriteAndClose(stream, bytes) : GetStreamFailure();
}

// A new file has no name until it is complete, so however the process ends, nothing is left behind. But a link cannot
// replace a file as renaming can, so then the new one passes through a draft's name, while signals are held back.
// Where files cannot be unnamed, the draft has its name from the start.
std::error_code WriteAndReplace(const fs::path& file, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(file, ignored);
    // Renaming asks only the folder's leave, so ask the file's too.
    if (fs::exists(old) && !std::ofstream(file, std::ios::in | std::ios::out)) return GetStreamFailure();
    const auto write = [&](const fs::path& target) {
        std::ofstream stream(target, std::ios::binary);
        if (!stream) return GetStreamFailure();
        if (fs::exists(old)) fs::permissions(target, old.permissions(), ignored);  // some file systems have none
        return WriteAndClose(stream, bytes);
    };

    const UnnamedFile unnamed(fs::absolute(file, ignored).parent_path());
    if (unnamed.IsOpen()) {
        if (const std::error_code error = write(unnamed.GetPath())) return error;
        if (unnamed.Link(file)) return {};
    }

    std::random_device random;
    const fs::path draft = file.parent_path() / fmt::format(".rostrum-{:08x}{:08x}", random(), random());
    const HeldSignals held;
    std::error_code error = unnamed.Link(draft) ? std::error_code() : write(draft);
    if (!error) fs::rename(draft, file, error);
    if (error) fs::remove(draft, ignored);
    return error;
}

}  // namespace

std::string ToUtf8(const fs::path& path) {
    const std::u8string text = path.u8string();
    return {text.begin(), text.end()};
}

fs::path PathFromUtf8(std::string_view text) { return std::u8string(text.begin(), text.end()); }

fs::path ResolveReference(const fs::path& referrer, std::string_view reference) {
    std::string text(reference);
    std::replace(text.begin(), text.end(), '\\', '/');
    return referrer.parent_path() / PathFromUtf8(text);
}

InputFile::InputFile(const fs::path& file) : m_name(ToUtf8(file)) {
    std::error_code error;
    m_size = fs::file_size(file, error);
    if (error == std::errc::not_supported) Fail("{}: cannot read it: it is not an ordinary file", m_name);
    if (error) Fail("{}: cannot read it: {}", m_name, error.message());

    errno = 0;
    m_stream.rdbuf()->pubsetbuf(nullptr, 0);
    m_stream.open(file, std::ios::binary);
    if (!m_stream) Fail("{}: cannot read it: {}", m_name, GetStreamFailure().message());
}

std::string InputFile::Read(std::uintmax_t offset, std::size_t count) {
    if (offset >= m_size) return {};
    std::string bytes(std::min<std::uintmax_t>(count, m_size - offset), '\0');
    errno = 0;
    m_stream.seekg(static_cast<std::streamoff>(offset));
    m_stream.read(bytes.data(), static_cast<std::streamsize>(bytes.size()));
    if (!m_stream) Fail("{}: cannot read it: {}", m_name, GetStreamFailure().message());
    return bytes;
}

void CheckFileSize(std::uintmax_t size, std::string_view name) {
    if (size > MaxFileBytes) Fail("{}: the file has {} bytes; the limit is {}", name, size, MaxFileBytes);
}

std::string ReadWholeFile(const fs::path& file) {
    InputFile input(file);
    CheckFileSize(input.GetSize(), ToUtf8(file));
    return input.Read(0, input.GetSize());
}

void WriteWholeFile(const fs::path& file, std::string_view bytes) {
    const std::optional<fs::path> name = FindReplaceableName(file);
    errno = 0;
    const std::error_code error = name ? WriteAndReplace(*name, bytes) : WriteInPlace(file, bytes);
    if (error) Fail("{}: cannot write it: {}", ToUtf8(file), error.message());
}

}  // namespace rostrum
