#include "files/tiled/ReadTileset.h"

#include <limits>

#include "files/tiled/ReadObject.h"
#include "files/tiled/ReadProperties.h"
#include "tilemap/TileArt.h"

namespace rostrum::tiled {
namespace {

std::optional<Vector2D> ReadObjectAnchor(const Element& tileset) {
    const int choice = tileset.GetChoice("objectalignment", {"unspecified", "topleft", "top", "topright", "left",
                                                             "center", "right", "bottomleft", "bottom", "bottomright"});
    if (choice == 0) return std::nullopt;
    return Vector2D{(choice - 1) % 3, (choice - 1) / 3} / 2;
}

void ReadTilePicture(const Element& tile, int number, Sources& sources, TileDetails& details) {
    details.Picture = sources.ReadPicture(tile.GetChild("image"));
    const Region part{tile.GetInt("x", 0, MaxImageSide, 0), tile.GetInt("y", 0, MaxImageSide, 0),
                      tile.GetInt("width", 0, MaxImageSide, 0), tile.GetInt("height", 0, MaxImageSide, 0)};
    if (!details.Picture || part.Width == 0 || part.Height == 0) return;
    tile.Blame([&] { CheckTilePart(number, *details.Picture, part); });
    sources.CountPixels(tile, std::int64_t{part.Width} * part.Height);
    details.Part = part;
}

/// Before Tiled had animations, games wrote them as properties: animation-frame0, animation-delay0, and so on.
std::vector<TileFrame> ReadFrameProperties(const Properties& properties) {
    const auto find = [&](std::string_view stem, std::size_t index) -> std::optional<int> {
        const std::string name = fmt::format("{}{}", stem, index);
        if (properties.Find(name) == nullptr) return std::nullopt;
        const double number = properties.GetNumber(name, ParseNumber(properties.GetText(name)).value_or(0));
        return static_cast<int>(std::clamp(number, 0.0, 1e8));
    };
    std::vector<TileFrame> frames;
    while (true) {
        const std::optional<int> number = find("animation-frame", frames.size());
        const std::optional<int> hundredths = find("animation-delay", frames.size());
        if (!number || !hundredths) return frames;
        frames.push_back({*number, 10 * *hundredths});
    }
}

/// Adds to `details`, since old JSON speaks of a tile in two places.
void ReadTileDetails(const Element& tile, int number, Sources& sources, Faults& faults, TileDetails& details) {
    if (const std::string name = ReadClass(tile); !name.empty()) details.Class = name;
    if (tile.GetChild("properties")) details.Custom = ReadProperties(tile, sources);
    try {
        if (tile.GetChild("image")) ReadTilePicture(tile, number, sources, details);
        for (const Element& frame : tile.GetChild("animation").GetChildren("frame"))
            details.Animation.push_back({frame.GetInt("tileid", 0, MaxTileId),
                                         frame.GetInt("duration", 0, std::numeric_limits<int>::max(), 0)});
    } catch (const Error& error) {
        details.Picture = faults.MakeStandIn(error.what(), GetStatedSize(tile.GetChild("image")));
        details.Part.reset();
    }
    for (const Element& shape : tile.GetChild("objectgroup").GetChildren("object"))
        faults.Try(false, [&] {  // collision shapes are never drawn
            const Element file = OpenTemplate(shape, sources);
            details.Shapes.push_back(ReadObject(shape, file, Matrix3x3::Scale({1, -1}), sources).Object);
        });
}

}  // namespace

Element OpenTileset(const Element& reference, Sources& sources) {
    if (reference.GetText("source").empty()) return reference;
    const Element root = sources.Open(reference, "source", "tileset");
    if (!root.GetText("source").empty())
        root.Fail("a tileset file cannot name another, as this one names \"{:.60}\"; name that one in the map",
                  root.GetText("source"));
    return root;
}

Tileset ReadTileset(const Element& element, Sources& sources, Faults& faults) {
    const Element offset = element.GetChild("tileoffset");
    Tileset tileset{.Name = std::string(element.GetText("name")),
                    .TileWidth = element.GetInt("tilewidth", 0, MaxImageSide, 0),
                    .TileHeight = element.GetInt("tileheight", 0, MaxImageSide, 0),
                    .Margin = element.GetInt("margin", 0, MaxImageSide, 0),
                    .Spacing = element.GetInt("spacing", 0, MaxImageSide, 0),
                    .Offset = {offset.GetNumber("x"), 0 - offset.GetNumber("y")},
                    .FitToCell = element.GetChoice("tilerendersize", {"tile", "grid"}) == 1,
                    .KeepAspect = element.GetChoice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1,
                    .ObjectAnchor = ReadObjectAnchor(element),
                    .Custom = ReadProperties(element, sources)};
    try {
        tileset.Sheet = sources.ReadPicture(element.GetChild("image"));
    } catch (const Error& error) {
        tileset.StandIn = faults.MakeStandIn(error.what(), {tileset.TileWidth, tileset.TileHeight});
    }
    for (const Element& tile : element.GetChildren("tile")) {
        const int number = tile.GetInt("id", 0, MaxTileId - 1);
        ReadTileDetails(tile, number, sources, faults, tileset.Details[number]);
    }
    for (auto& [number, details] : tileset.Details)
        if (details.Animation.empty()) details.Animation = ReadFrameProperties(details.Custom);
    return tileset;
}

TileId ReadFirstId(const Element& reference) { return reference.GetInt("firstgid", 1, MaxTileId); }

}  // namespace rostrum::tiled
