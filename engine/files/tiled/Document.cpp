#include "files/tiled/Document.h"

#include <algorithm>
#include <charconv>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"
#include "files/tiled/JsonAsXml.h"

namespace rostrum::tiled {
namespace {

constexpr std::string_view WhiteSpace = " \t\r\n";

/// Far beyond any map, and small enough that sums and products of a few stay finite.
constexpr double LargestNumber = 1e15;

bool StartsAsJson(std::string_view bytes) {
    if (bytes.starts_with("\xEF\xBB\xBF")) bytes.remove_prefix(3);
    const std::size_t first = bytes.find_first_not_of(WhiteSpace);
    return first != std::string_view::npos && bytes[first] == '{';
}

/// The nearest element round `node` that a user would know by a name or a number.
std::string DescribeOwner(pugi::xml_node node) {
    for (; !node.empty(); node = node.parent()) {
        const std::string_view kind = node.name(), name = node.attribute("name").value();
        if ((kind == "object" || kind == "tile") && !node.attribute("id").empty())
            return fmt::format("{} {:.20}: ", kind, node.attribute("id").value());
        const bool isLayer = kind.ends_with("layer") || kind == "objectgroup";
        if (!name.empty()) return fmt::format("{:.20} \"{:.60}\": ", isLayer ? "layer" : kind, name);
    }
    return "";
}

}  // namespace

std::optional<double> ParseNumber(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(WhiteSpace), text.size()));
    const auto number = ToNumber<double>(text.substr(0, text.find_last_not_of(WhiteSpace) + 1));
    return number && MM::IsFinite(*number) ? number : std::nullopt;
}

std::optional<Color> ParseColor(std::string_view text) {
    if (text.starts_with('#')) text.remove_prefix(1);
    std::uint32_t argb = 0;
    const char* end = std::from_chars(text.data(), text.data() + text.size(), argb, 16).ptr;
    if ((text.size() != 6 && text.size() != 8) || end != text.data() + text.size()) return std::nullopt;
    return Color::FromHex(argb).WithAlpha(text.size() == 8 ? static_cast<std::uint8_t>(argb >> 24) : 255);
}

std::vector<Element> Element::GetChildren(std::string_view name) const {
    std::vector<Element> children;
    for (const pugi::xml_node child : m_node.children())
        if (name.empty() || name == child.name()) children.emplace_back(m_document, child);
    return children;
}

double Element::GetNumber(const char* key, double fallback) const {
    const std::string_view text = GetText(key);
    if (text.empty()) return fallback;
    const std::optional<double> number = ParseNumber(text);
    if (!number || std::abs(*number) > LargestNumber)
        Fail("{} is \"{:.40}\"; it must be a number such as 12.5, within {:g}", key, text, LargestNumber);
    return *number;
}

Vector2D Element::GetPair(const char* keyX, const char* keyY, double fallback) const {
    return {GetNumber(keyX, fallback), GetNumber(keyY, fallback)};
}

std::int64_t Element::GetWhole(const char* key, std::int64_t min, std::int64_t max,
                               std::optional<std::int64_t> fallback) const {
    const std::string_view text = GetText(key);
    if (text.empty() && fallback) return *fallback;
    if (text.empty()) Fail("this {} has no {}; save it again in Tiled", GetName(), key);
    const std::optional<double> number = ParseNumber(text);
    if (!number || *number != std::floor(*number) || *number < static_cast<double>(min) ||
        *number > static_cast<double>(max))
        Fail("{} is \"{:.40}\"; it must be a whole number from {} to {}", key, text, min, max);
    return static_cast<std::int64_t>(*number);
}

bool Element::GetBool(const char* key, bool fallback) const {
    return GetText(key).empty() ? fallback : GetChoice(key, {"0", "1", "false", "true"}) % 2 == 1;
}

std::optional<Color> Element::GetColor(const char* key) const {
    const std::string_view text = GetText(key);
    const std::optional<Color> color = ParseColor(text);
    if (!color && !text.empty()) Fail("{} is \"{:.40}\"; it must be #RRGGBB or #AARRGGBB", key, text);
    return color;
}

int Element::GetChoice(const char* key, std::initializer_list<std::string_view> choices) const {
    const std::string_view text = GetText(key);
    if (text.empty()) return 0;
    const auto choice = std::find(choices.begin(), choices.end(), text);
    if (choice != choices.end()) return static_cast<int>(choice - choices.begin());
    std::string list;
    for (const std::string_view known : choices) list.append(list.empty() ? "" : ", ").append(known);
    Fail("{} \"{:.40}\" is not supported; use one of {}", key, text, list);
}

std::string Element::Describe(std::string_view message) const {
    const std::ptrdiff_t offset = m_node.attribute(OffsetKey).as_llong(m_node.offset_debug());
    return MakePrintable(fmt::format("{}: {}{}", m_document->Locate(offset), DescribeOwner(m_node), message));
}

void Element::FailWith(std::string_view message) const { throw Error(Describe(message)); }

Document::Document(std::filesystem::path file, std::string bytes, const char* kind)
    : m_file(std::move(file)), m_bytes(std::move(bytes)) {
    if (m_bytes.empty()) Fail("{}: the file is empty; save the {} again in Tiled", ToUtf8(m_file), kind);
    if (StartsAsJson(m_bytes)) {
        const auto locate = [this](std::ptrdiff_t offset) { return Locate(offset); };
        RewriteJsonAsXml(ParseJson(m_bytes, locate, "Tiled"), kind, m_tree);
    } else {
        ParseXml(kind);
    }
}

void Document::ParseXml(const char* kind) {
    const pugi::xml_parse_result result =
        m_tree.load_buffer(m_bytes.data(), m_bytes.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
    m_offsetsHold = result.encoding == pugi::encoding_utf8;
    if (!m_tree.document_element())
        Fail("{}: this is neither XML nor JSON in UTF-8, so not a Tiled {}", ToUtf8(m_file), kind);
    if (!result)
        Fail("{}: the XML is cut short or damaged ({}); save the {} again in Tiled", Locate(result.offset),
             result.description(), kind);
}

std::string Document::Locate(std::ptrdiff_t offset) const {
    if (!m_offsetsHold || offset < 0) return ToUtf8(m_file);
    if (m_lineStarts.empty()) {
        m_lineStarts.push_back(0);
        for (std::size_t end = m_bytes.find('\n'); end != std::string::npos; end = m_bytes.find('\n', end + 1))
            m_lineStarts.push_back(static_cast<std::ptrdiff_t>(end) + 1);
    }
    return fmt::format("{}:{}", ToUtf8(m_file), std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

}  // namespace rostrum::tiled
