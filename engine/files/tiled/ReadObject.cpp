#include "files/tiled/ReadObject.h"

#include <array>
#include <limits>

#include "files/tiled/ReadProperties.h"

namespace rostrum::tiled {
namespace {

constexpr std::array<std::pair<const char*, ObjectShape>, 6> ShapeElements{{{"ellipse", ObjectShape::Ellipse},
                                                                            {"capsule", ObjectShape::Capsule},
                                                                            {"point", ObjectShape::Point},
                                                                            {"polygon", ObjectShape::Polygon},
                                                                            {"polyline", ObjectShape::Polyline},
                                                                            {"text", ObjectShape::Text}}};

std::vector<Vector2D> ReadPoints(const Element& shape, const Matrix3x3& worldFromStored) {
    std::vector<Vector2D> points;
    for (std::string_view rest = shape.GetText("points"); !rest.empty();) {
        const std::string_view pair = rest.substr(0, rest.find(' '));
        rest.remove_prefix(std::min(pair.size() + 1, rest.size()));
        if (pair.empty()) continue;
        const std::size_t comma = pair.find(',');
        const std::optional<double> x = ParseNumber(pair.substr(0, comma)), y = ParseNumber(pair.substr(comma + 1));
        if (comma == std::string_view::npos || !x || !y)
            shape.Fail("one of its points is \"{:.40}\"; it must be two numbers such as 1.5,-2", pair);
        points.push_back(worldFromStored.TransformDirection({*x, *y}));
    }
    return points;
}

ObjectText ReadObjectText(const Element& text) {
    const int across = text.GetChoice("halign", {"left", "center", "right", "justify"});
    const std::string_view family = text.GetText("fontfamily");
    return {.Content = std::string(text.GetContent()),
            .FontFamily = family.empty() ? ObjectText().FontFamily : std::string(family),
            .Size = text.GetNumber("pixelsize", 16),
            .Ink = text.GetColor("color").value_or(colors::Black),
            .Bold = text.GetBool("bold"),
            .Italic = text.GetBool("italic"),
            .Underline = text.GetBool("underline"),
            .StrikeOut = text.GetBool("strikeout"),
            .Kerning = text.GetBool("kerning", true),
            .Wrap = text.GetBool("wrap"),
            .Justify = across == 3,
            .Alignment = Vector2D{across % 3, text.GetChoice("valign", {"top", "center", "bottom"})} / 2};
}

/// False if `source` names no shape.
bool ReadShape(const Element& source, const Matrix3x3& worldFromStored, MapObject& object) {
    for (const auto& [name, shape] : ShapeElements) {
        const Element child = source.GetChild(name);
        if (!child) continue;
        object.Shape = shape;
        object.Points = ReadPoints(child, worldFromStored);
        if (shape == ObjectShape::Text) object.Text = ReadObjectText(child);
        return true;
    }
    return false;
}

}  // namespace

Element OpenTemplate(const Element& instance, Sources& sources) {
    if (instance.GetText("template").empty()) return {};
    const Element file = sources.Open(instance, "template", "template");
    const Element base = file.GetChild("object");
    if (!base) file.Fail("this template has no object; save it again in Tiled");
    if (!base.GetText("template").empty())
        base.Fail("a template cannot use a template, as this one uses \"{:.60}\"; detach it", base.GetText("template"));
    return file;
}

ObjectEntry ReadObject(const Element& instance, const Element& file, const Matrix3x3& worldFromStored,
                       const Sources& sources) {
    const Element base = file.GetChild("object");
    const auto stating = [&](const char* key) -> const Element& { return instance.Has(key) ? instance : base; };
    const std::string ownClass = ReadClass(instance);

    MapObject object{
        .Id = instance.GetInt("id", 0, std::numeric_limits<int>::max(), 0),
        .Name = std::string(stating("name").GetText("name")),
        .Class = ownClass.empty() ? ReadClass(base) : ownClass,
        .Position = worldFromStored * instance.GetPair("x", "y"),
        .Size = {stating("width").GetNumber("width"), stating("height").GetNumber("height")},
        .Rotation = 0 - stating("rotation").GetNumber("rotation"),
        .Visible = stating("visible").GetBool("visible", true),
        .Opacity = stating("opacity").GetNumber("opacity", 1),
        .Tile = static_cast<TileId>(stating("gid").GetWhole("gid", 0, std::numeric_limits<TileId>::max(), 0)),
        .Custom = ReadProperties(instance, sources, base)};
    if ((object.Tile & ~flips::All) == 0) {
        object.Tile = 0;
        if (!ReadShape(instance, worldFromStored, object)) ReadShape(base, worldFromStored, object);
        return {std::move(object), {}};
    }
    object.Shape = ObjectShape::Tile;
    if (instance.Has("gid")) return {std::move(object), {}};
    if (!file.GetChild("tileset")) file.Fail("this template has a tile but no tileset; save it again in Tiled");
    return {std::move(object), file.GetChild("tileset")};
}

}  // namespace rostrum::tiled
