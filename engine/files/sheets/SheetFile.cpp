#include "files/sheets/SheetFile.h"

#include <rostrum/image/ImageFile.h>

#include <algorithm>
#include <cmath>

#include "core/File.h"
#include "core/Words.h"

namespace rostrum::sheets {

SheetFile::SheetFile(std::filesystem::path file, const ReadOptions& options)
    : m_file(std::move(file)), m_options(options) {
    if (options.Files != nullptr) options.Files->clear();
    m_bytes = ReadBytes(m_file);
    const auto locate = [this](std::ptrdiff_t offset) { return Locate(offset); };
    m_root = ParseJson(m_bytes, locate, "Aseprite or TexturePacker, as JSON");
}

std::string SheetFile::Locate(std::ptrdiff_t offset) const {
    const std::string_view before = std::string_view(m_bytes).substr(0, static_cast<std::size_t>(offset));
    return fmt::format("{}:{}", ToUtf8(m_file), 1 + std::ranges::count(before, '\n'));
}

std::shared_ptr<const Image> SheetFile::ReadPicture(std::string_view reference) const {
    const std::filesystem::path file = reference.empty() ? std::filesystem::path(m_file).replace_extension(".png")
                                                         : ResolveReference(m_file, reference);
    return std::make_shared<const Image>(DecodeImage(ReadBytes(file), ToUtf8(file), {.ApplyOrientation = false}));
}

std::string SheetFile::ReadBytes(const std::filesystem::path& file) const {
    if (m_options.Files != nullptr) m_options.Files->push_back(file);
    return m_options.ReadFile ? m_options.ReadFile(NormalizePath(file)) : ReadWholeFile(file);
}

Entry::Entry(const SheetFile& file, const JsonValue& value, std::string subject)
    : m_file(file), m_value(value), m_subject(std::move(subject)) {
    if (value.Kind != JsonValue::Type::Object)
        Reject("expected an object in braces, but found \"{:.40}\"; export the sheet again", value.Text);
}

const JsonValue* Entry::Find(std::string_view key) const {
    const JsonValue* member = m_value.Find(key);
    return member != nullptr && member->Kind != JsonValue::Type::Null ? member : nullptr;
}

const JsonValue& Entry::Require(std::string_view key) const {
    if (!Has(key)) Reject("there is no \"{}\"; export the sheet again from Aseprite or TexturePacker", key);
    return *Find(key);
}

Entry Entry::GetObject(std::string_view key) const {
    if (Require(key).Kind != JsonValue::Type::Object) Reject("\"{}\" must be an object in braces", key);
    return {m_file, Require(key), m_subject};
}

std::span<const JsonValue> Entry::GetItems(std::string_view key) const {
    if (!Has(key)) return {};
    const JsonValue& list = Require(key);
    if (list.Kind != JsonValue::Type::Array && list.Kind != JsonValue::Type::Object)
        Reject("\"{}\" is \"{:.40}\"; it must be a list", key, list.Text);
    return list.Items;
}

std::string_view Entry::GetText(std::string_view key) const { return m_value.GetText(key); }

bool Entry::GetBool(std::string_view key) const {
    const std::string_view text = GetText(key);
    if (Has(key) && text != "true" && text != "false")
        Reject("\"{}\" is \"{:.40}\"; it must be true or false", key, text);
    return text == "true";
}

double Entry::GetNumber(std::string_view key, double min, double max) const {
    const std::string& text = Require(key).Text;
    const std::optional<double> number = ToNumber<double>(text);
    if (!number || std::isnan(*number) || *number < min || *number > max)
        Reject("\"{}\" is \"{:.40}\"; it must be a number from {} to {}", key, text, min, max);
    return *number;
}

int Entry::GetWhole(std::string_view key, int min, int max) const {
    const double number = GetNumber(key, min, max);
    if (number != std::floor(number)) Reject("\"{}\" is {}; it must be a whole number", key, number);
    return static_cast<int>(number);
}

}  // namespace rostrum::sheets
