#include "core/File.h"

#include <rostrum/core/ByteSink.h>

#include <algorithm>
#include <cerrno>
#include <optional>
#include <random>

#include "core/Fail.h"
#include "core/UnnamedFile.h"

namespace rostrum {
namespace {

namespace fs = std::filesystem;

constexpr bool HasWindowsPaths = fs::path::preferred_separator == '\\';

/// The start of a path on Windows that names a server, as in \\server\share\file, or is \\?\ or \\.\ instead. Else
/// empty. MinGW's library takes its two slashes for one, which is the root of the present drive.
std::string_view GetServerPrefix(std::string_view path) {
    constexpr std::string_view Slashes = "/\\";
    if (!HasWindowsPaths || path.find_first_not_of(Slashes) != 2) return {};
    const std::size_t end = path.find_first_of(Slashes, 2);
    return end == std::string_view::npos ? path : path.substr(0, end + 1);
}

std::error_code GetStreamFailure() { return {errno != 0 ? errno : EIO, std::generic_category()}; }

/// Null if it fails. The mode is fopen's.
FileStream OpenStream(const fs::path& file, const char* mode) {
    errno = 0;
#ifdef _WIN32
    return FileStream(_wfopen(file.c_str(), fs::path(mode).c_str()));
#else
    return FileStream(std::fopen(file.c_str(), mode));
#endif
}

/// fseek takes a long, which may have only 32 bits.
bool SeekStream(std::FILE* stream, std::uintmax_t offset) {
#ifdef _WIN32
    return _fseeki64(stream, static_cast<std::int64_t>(offset), SEEK_SET) == 0;
#else
    return fseeko(stream, static_cast<off_t>(offset), SEEK_SET) == 0;
#endif
}

struct WriteFailure : std::system_error {
    using std::system_error::system_error;
};

/// Throws at the first write that fails, so that nothing more is made in vain.
void WriteAndClose(FileStream stream, const ByteSource& source) {
    const auto check = [](bool succeeded) {
        if (!succeeded) throw WriteFailure(GetStreamFailure());
    };
    check(stream != nullptr);
    source([&](std::string_view bytes) {
        errno = 0;
        check(bytes.empty() || std::fwrite(bytes.data(), 1, bytes.size(), stream.get()) == bytes.size());
    });
    check(std::fclose(stream.release()) == 0);
}

void SendFile(const fs::path& file, const ByteSink& sink) {
    constexpr std::size_t pieceBytes = 1 << 20;
    InputFile input(file);
    for (std::uintmax_t offset = 0; offset < input.GetSize(); offset += pieceBytes)
        sink(input.Read(offset, pieceBytes));
}

/// The name that a new file must take to stand in for `file`. Nothing for what can only be written in place.
std::optional<fs::path> FindReplaceableName(fs::path file) {
    std::error_code error;
    // Windows has its devices, such as NUL, in every folder. Only the full name gives them away.
    if (HasWindowsPaths && ToUtf8(fs::absolute(file, error)).starts_with(R"(\\.\)")) return std::nullopt;
    const fs::file_type type = fs::status(file, error).type();
    if (type != fs::file_type::regular && type != fs::file_type::not_found) return std::nullopt;
    while (true) {  // a loop of links has neither of those types
        // /dev/stdout leads to a file that someone holds open, and who would never see a new one: through /proc on
        // Linux, and through /dev/fd on macOS and the BSDs.
        const fs::path folder = fs::canonical(fs::absolute(file, error).parent_path(), error);
        if (ToUtf8(folder).starts_with("/proc/") || folder == "/dev/fd") return std::nullopt;
        if (!fs::is_symlink(file, error)) return file;
        file = folder / fs::read_symlink(file, error);
    }
}

/// A file under a name of our own, which is removed unless it has been renamed.
struct Draft {
    ~Draft() {
        std::error_code ignored;
        fs::remove(Name, ignored);
    }

    fs::path Name;
};

// A new file has no name until it is complete, so however the process ends, nothing is left behind. But a link cannot
// replace a file as renaming can, so then the new one passes through a draft's name, while signals are held back.
// Where files cannot be unnamed, the draft has its name from the start; but a source that is slow may be interrupted.
void WriteAndReplace(const fs::path& file, const ByteSource& source, bool isSlow) {
    std::error_code error;
    const fs::file_status old = fs::status(file, error);
    // Renaming asks only the folder's leave, so ask the file's too.
    if (fs::exists(old) && !OpenStream(file, "r+b")) throw WriteFailure(GetStreamFailure());
    const auto write = [&](const fs::path& target, const ByteSource& content) {
        FileStream stream = OpenStream(target, "wb");
        if (stream && fs::exists(old)) fs::permissions(target, old.permissions(), error);  // some systems have none
        WriteAndClose(std::move(stream), content);
    };

    const UnnamedFile unnamed(fs::absolute(file, error).parent_path());
    if (unnamed.IsOpen()) {
        write(unnamed.GetPath(), source);
        if (unnamed.Link(file)) return;
    }

    std::optional<HeldSignals> held;
    if (unnamed.IsOpen() || !isSlow) held.emplace();
    std::random_device random;
    const Draft draft{file.parent_path() / fmt::format(".rostrum-{:08x}{:08x}", random(), random())};
    if (!unnamed.IsOpen()) {
        write(draft.Name, source);
    } else if (!unnamed.Link(draft.Name)) {
        const ByteSource copy = [&](const ByteSink& sink) { SendFile(unnamed.GetPath(), sink); };
        write(draft.Name, copy);
    }
    fs::rename(draft.Name, file, error);
    if (error) throw WriteFailure(error);
}

void WriteFrom(const fs::path& file, const ByteSource& source, bool isSlow) {
    const std::optional<fs::path> name = FindReplaceableName(file);
    errno = 0;
    try {
        if (name) return WriteAndReplace(*name, source, isSlow);
        WriteAndClose(OpenStream(file, "ab"), source);
    } catch (const WriteFailure& failure) {
        Fail("{}: cannot write it: {}", ToUtf8(file), failure.code().message());
    }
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
    if (!GetServerPrefix(text).empty()) return PathFromUtf8(text);
    return referrer.parent_path() / PathFromUtf8(text);
}

fs::path NormalizePath(const fs::path& path) {
    if (!HasWindowsPaths) return path.lexically_normal();
    const std::string text = ToUtf8(path);
    const std::string_view server = GetServerPrefix(text);
    const fs::path rest = PathFromUtf8(text.substr(server.size())).lexically_normal();
    return PathFromUtf8(std::string(server) + ToUtf8(rest)).make_preferred();
}

InputFile::InputFile(const fs::path& file) : m_name(ToUtf8(file)) {
    std::error_code error;
    m_size = fs::file_size(file, error);
    if (error == std::errc::not_supported) Fail("{}: cannot read it: it is not an ordinary file", m_name);
    if (error) Fail("{}: cannot read it: {}", m_name, error.message());

    m_stream = OpenStream(file, "rb");
    if (!m_stream) Fail("{}: cannot read it: {}", m_name, GetStreamFailure().message());
    std::setvbuf(m_stream.get(), nullptr, _IONBF, 0);
}

std::string InputFile::Read(std::uintmax_t offset, std::size_t count) {
    if (offset >= m_size) return {};
    std::string bytes(std::min<std::uintmax_t>(count, m_size - offset), '\0');
    errno = 0;
    if (!SeekStream(m_stream.get(), offset) ||
        std::fread(bytes.data(), 1, bytes.size(), m_stream.get()) != bytes.size())
        Fail("{}: cannot read it: {}", m_name, GetStreamFailure().message());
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
    const ByteSource whole = [&](const ByteSink& sink) { sink(bytes); };
    WriteFrom(file, whole, false);
}

void WriteInPieces(const fs::path& file, const ByteSource& source) { WriteFrom(file, source, true); }

}  // namespace rostrum
