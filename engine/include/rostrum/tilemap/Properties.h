#pragma once

#include <rostrum/image/Color.h>

#include <filesystem>
#include <span>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace rostrum {

struct Property;

/// The custom properties of a map, a layer, a tileset, a tile or an object.
class Properties {
public:
    /// Tiled's int, float and object are numbers, and its string and file are text. A class or a list is a set of
    /// properties of its own; a list's names are "0", "1" and so on.
    using Value = std::variant<bool, double, std::string, Color, Properties>;

    Properties() = default;
    /// Of two with one name, the later counts.
    explicit Properties(std::vector<Property> properties);

    void Set(std::string_view name, Value value);

    /// Adds those of `defaults` whose names it lacks.
    void Inherit(const Properties& defaults);

    /// Null if there is none.
    [[nodiscard]] const Value* Find(std::string_view name) const;

    /// Each gives `fallback` if there is no such property, or if it is of another type.
    [[nodiscard]] bool GetBool(std::string_view name, bool fallback = false) const;
    [[nodiscard]] double GetNumber(std::string_view name, double fallback = 0) const;
    [[nodiscard]] std::string GetText(std::string_view name, std::string_view fallback = "") const;
    [[nodiscard]] Color GetColor(std::string_view name, Color fallback = colors::Transparent) const;
    /// The file that a property of type "file" leads to, ready to open; empty if there is none. GetText gives it as it
    /// was written, which is relative to whichever map, tileset or template holds it.
    [[nodiscard]] std::filesystem::path GetFile(std::string_view name) const;
    /// The members of a class or a list; none if there is no such property.
    [[nodiscard]] Properties GetMembers(std::string_view name) const;

    /// Sorted by name.
    [[nodiscard]] std::span<const Property> GetAll() const;

private:
    [[nodiscard]] const Property* FindProperty(std::string_view name) const;

    std::vector<Property> m_sorted;
};

struct Property {
    std::string Name;
    Properties::Value Value;
    std::filesystem::path File = {};  ///< See Properties::GetFile.
};

}  // namespace rostrum
