#include "files/tiled/ReadProperties.h"

namespace rostrum::tiled {
namespace {

/// A value that does not suit its type is kept as text: it is the game's business, and no reason to refuse the map.
Properties::Value ParseValue(std::string_view type, std::string_view text) {
    if (type == "bool") return text == "true" || text == "1";
    if (type == "int" || type == "float" || type == "object")
        if (const std::optional<double> number = ParseNumber(text)) return *number;
    if (type == "color")
        if (const std::optional<Color> color = text.empty() ? colors::Transparent : ParseColor(text)) return *color;
    return std::string(text);
}

void CollectProperties(const Element& owner, const Sources& sources, int depth, std::vector<Property>& outProperties);

Property ReadProperty(std::string name, const Element& property, const Sources& sources, int depth) {
    if (depth > MaxNesting) property.Fail("properties are nested more than {} deep; flatten them", MaxNesting);
    const std::string_view type = property.GetText("type");
    if (type == "class" || type == "list") {
        std::vector<Property> members;
        CollectProperties(property, sources, depth + 1, members);
        for (const Element& item : property.GetChildren("item"))
            members.push_back(ReadProperty(std::to_string(members.size()), item, sources, depth + 1));
        return {std::move(name), Properties(std::move(members))};
    }
    const std::string_view text = property.Has("value") ? property.GetText("value") : property.GetContent();
    if (type == "file" && !text.empty()) return {std::move(name), std::string(text), sources.Resolve(property, text)};
    return {std::move(name), ParseValue(type, text)};
}

void CollectProperties(const Element& owner, const Sources& sources, int depth, std::vector<Property>& outProperties) {
    for (const Element& property : owner.GetChild("properties").GetChildren("property"))
        outProperties.push_back(ReadProperty(std::string(property.GetText("name")), property, sources, depth));
}

}  // namespace

Properties ReadProperties(const Element& owner, const Sources& sources, const Element& base) {
    std::vector<Property> properties;
    CollectProperties(base, sources, 0, properties);
    CollectProperties(owner, sources, 0, properties);
    return Properties(std::move(properties));
}

std::size_t MeasureProperties(const Properties& properties) {
    std::size_t bytes = 0;
    for (const Property& property : properties.GetAll()) {
        bytes += sizeof(Property) + property.Name.size() + property.File.native().size();
        if (const auto* text = std::get_if<std::string>(&property.Value)) bytes += text->size();
        if (const auto* members = std::get_if<Properties>(&property.Value)) bytes += MeasureProperties(*members);
    }
    return bytes;
}

std::string ReadClass(const Element& owner) {
    const bool mayUseType = owner.GetName() == "object" || owner.GetName() == "tile";
    return std::string(owner.GetText(mayUseType && owner.GetText("class").empty() ? "type" : "class"));
}

}  // namespace rostrum::tiled
