// One of Tiled's files as a tree of elements. JSON is rewritten into the shape of the XML, so that the rules of the
// format are written once.
#pragma once

#include <fmt/format.h>
#include <rostrum/core/Error.h>
#include <rostrum/image/Color.h>
#include <rostrum/math/Vector2D.h>

#include <filesystem>
#include <optional>
#include <pugixml.hpp>
#include <span>
#include <string>
#include <vector>

namespace rostrum::tiled {

/// How deep groups may lie in groups, and properties in properties.
inline constexpr int MaxNesting = 100;

class Document;

/// Nothing unless all of `text`, white space aside, is one finite number. The locale plays no part.
[[nodiscard]] std::optional<double> ParseNumber(std::string_view text);
/// #RRGGBB or #AARRGGBB, with or without the #.
[[nodiscard]] std::optional<Color> ParseColor(std::string_view text);

/// An element, or the lack of one, which has no attributes and no children. An empty attribute counts as missing.
/// Every getter throws an Error for a value that makes no sense.
class Element {
public:
    Element() = default;
    Element(const Document* document, pugi::xml_node node) : m_document(document), m_node(node) {}

    explicit operator bool() const { return !m_node.empty(); }
    [[nodiscard]] const Document& GetDocument() const { return *m_document; }
    [[nodiscard]] std::string_view GetName() const { return m_node.name(); }
    [[nodiscard]] std::string_view GetContent() const { return m_node.child_value(); }
    [[nodiscard]] Element GetChild(const char* name) const { return {m_document, m_node.child(name)}; }
    /// Those with one name, or all of them.
    [[nodiscard]] std::vector<Element> GetChildren(std::string_view name = {}) const;

    [[nodiscard]] bool Has(const char* key) const { return !m_node.attribute(key).empty(); }
    [[nodiscard]] std::string_view GetText(const char* key) const { return m_node.attribute(key).value(); }
    [[nodiscard]] double GetNumber(const char* key, double fallback = 0) const;
    [[nodiscard]] Vector2D GetPair(const char* keyX, const char* keyY, double fallback = 0) const;
    /// Without a fallback, the attribute must be there.
    [[nodiscard]] std::int64_t GetWhole(const char* key, std::int64_t min, std::int64_t max,
                                        std::optional<std::int64_t> fallback = {}) const;
    [[nodiscard]] int GetInt(const char* key, int min, int max, std::optional<int> fallback = {}) const {
        return static_cast<int>(GetWhole(key, min, max, fallback));
    }
    [[nodiscard]] bool GetBool(const char* key, bool fallback = false) const;
    [[nodiscard]] std::optional<Color> GetColor(const char* key) const;
    /// The value's place among `choices`; 0 if it is missing.
    [[nodiscard]] int GetChoice(const char* key, std::initializer_list<std::string_view> choices) const;

    /// `message` after the file, the line, and the layer, tileset or object that this is part of.
    [[nodiscard]] std::string Describe(std::string_view message) const;
    /// Throws an Error that starts in the same way.
    template <class... Arguments>
    [[noreturn]] void Fail(fmt::format_string<Arguments...> format, Arguments&&... arguments) const {
        FailWith(fmt::format(format, std::forward<Arguments>(arguments)...));
    }
    /// Calls `action`, and puts this place before the message of any Error from it.
    template <class Action>
    auto Blame(const Action& action) const {
        try {
            return action();
        } catch (const Error& error) {
            FailWith(error.what());
        }
    }

private:
    [[noreturn]] void FailWith(std::string_view message) const;

    const Document* m_document = nullptr;
    pugi::xml_node m_node;
};

class Document {
public:
    /// `kind` is what is expected: "world", "map", "tileset" or "template". Throws an Error for broken XML or JSON.
    Document(std::filesystem::path file, std::string bytes, const char* kind);

    [[nodiscard]] const std::filesystem::path& GetFile() const { return m_file; }
    [[nodiscard]] std::size_t GetSize() const { return m_bytes.size(); }
    [[nodiscard]] Element GetRoot() const { return {this, m_tree.document_element()}; }
    /// "file:line" for a byte of the file.
    [[nodiscard]] std::string Locate(std::ptrdiff_t offset) const;

private:
    void ParseXml(const char* kind);

    std::filesystem::path m_file;
    std::string m_bytes;
    pugi::xml_document m_tree;
    mutable std::vector<std::ptrdiff_t> m_lineStarts;  ///< Listed at the first fault.
    bool m_offsetsHold = true;                         ///< The XML parser counts in UTF-8, so not for other encodings.
};

/// An element that was made from JSON has its place in the file in this attribute.
inline constexpr const char* OffsetKey = "@offset";

}  // namespace rostrum::tiled
