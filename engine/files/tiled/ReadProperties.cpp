#include "files/tiled/ReadProperties.h"

namespace rostrum::tiled {
namespace {

void CollectProperties(const Element& owner, int depth, std::vector<Property>& outProperties);

/// A value that does not suit its type is kept as text: it is the game's business, and no reason to refuse the map.
Properties::Value ReadPropertyValue(const Element& property, int depth) {
    if (depth > MaxNesting) property.Fail("properties are nested more than {} deep; flatten them", MaxNesting);
    const std::string_view type = property.GetText("type");
    if (type == "class" || type == "list") {
        std::vector<Property> members;
        CollectProperties(property, depth + 1, members);
        for (const Element& item : property.GetChildren("item"))
            members.push_back({std::to_string(members.size()), ReadPropertyValue(item, depth + 1)});
        return Properties(std::move(members));
    }
    const std::string_view text = property.Has("value") ? property.GetText("value") : property.GetContent();
    if (type == "bool") return text == "true" || text == "1";
    if (type == "int" || type == "float" || type == "object")
        if (const std::optional<double> number = ParseNumber(text)) return *number;
    if (type == "color")
        if (const std::optional<Color> color = text.empty() ? colors::Transparent : ParseColor(text)) return *color;
    return std::string(text);
}

void CollectProperties(const Element& owner, int depth, std::vector<Property>& outProperties) {
    for (const Element& property : owner.GetChild("properties").GetChildren("property"))
        outProperties.push_back({std::string(property.GetText("name")), ReadPropertyValue(property, depth)});
}

}  // namespace

Properties ReadProperties(const Element& owner, const Element& base) {
    std::vector<Property> properties;
    CollectProperties(base, 0, properties);
    CollectProperties(owner, 0, properties);
    return Properties(std::move(properties));
}

std::string ReadClass(const Element& owner) {
    const bool mayUseType = owner.GetName() == "object" || owner.GetName() == "tile";
    return std::string(owner.GetText(mayUseType && owner.GetText("class").empty() ? "type" : "class"));
}

}  // namespace rostrum::tiled
