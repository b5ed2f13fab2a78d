#pragma once

#include <rostrum/core/ReadOptions.h>
#include <rostrum/image/Image.h>

#include <memory>

#include "core/Fail.h"
#include "files/Json.h"

namespace rostrum::sheets {

/// A sheet's JSON, and the way to its images.
class SheetFile {
public:
    SheetFile(std::filesystem::path file, const ReadOptions& options);

    [[nodiscard]] const JsonValue& GetRoot() const { return m_root; }
    /// "file:line" for a byte of the file.
    [[nodiscard]] std::string Locate(std::ptrdiff_t offset) const;
    /// An empty `reference` means the PNG file of the same name, as when Aseprite has been told to leave it out.
    [[nodiscard]] std::shared_ptr<const Image> ReadPicture(std::string_view reference) const;

private:
    [[nodiscard]] std::string ReadBytes(const std::filesystem::path& file) const;

    std::filesystem::path m_file;
    const ReadOptions& m_options;
    std::string m_bytes;
    JsonValue m_root;
};

/// A JSON object that knows which frame or tag it is part of. A getter throws an Error for a value that makes no sense.
class Entry {
public:
    /// `subject` is such as `frame "walk 3"`.
    Entry(const SheetFile& file, const JsonValue& value, std::string subject);

    [[nodiscard]] bool Has(std::string_view key) const { return Find(key) != nullptr; }
    [[nodiscard]] Entry GetObject(std::string_view key) const;
    /// What an array or an object holds. Nothing, if it is missing.
    [[nodiscard]] std::span<const JsonValue> GetItems(std::string_view key) const;
    [[nodiscard]] std::string_view GetText(std::string_view key) const;
    [[nodiscard]] bool GetBool(std::string_view key) const;
    [[nodiscard]] double GetNumber(std::string_view key, double min, double max) const;
    [[nodiscard]] int GetWhole(std::string_view key, int min, int max) const;

    template <class... Arguments>
    [[noreturn]] void Reject(fmt::format_string<Arguments...> format, Arguments&&... arguments) const {
        Fail("{}: {}: {}", m_file.Locate(m_value.Offset), m_subject,
             fmt::format(format, std::forward<Arguments>(arguments)...));
    }

private:
    /// Null counts as missing.
    [[nodiscard]] const JsonValue* Find(std::string_view key) const;
    [[nodiscard]] const JsonValue& Require(std::string_view key) const;

    const SheetFile& m_file;
    const JsonValue& m_value;
    std::string m_subject;
};

}  // namespace rostrum::sheets
