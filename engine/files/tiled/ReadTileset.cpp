#include "files/tiled/ReadTileset.h"

#include <limits>

#include "files/tiled/ReadObject.h"
#include "files/tiled/ReadProperties.h"
#include "tilemap/draw/TileArt.h"

namespace rostrum::tiled {
namespace {

std::optional<Vector2D> ReadObjectAnchor(const Element& tileset) {
    const int choice = tileset.GetChoice("objectalignment", {"unspecified", "topleft", "top", "topright", "left",
                                                             "center", "right", "bottomleft", "bottom", "bottomright"});
    if (choice == 0) return std::nullopt;
    return Vector2D{(choice - 1) % 3, (choice - 1) / 3} / 2;
}

void ReadTilePicture(const Element& tile, Sources& sources, TileDetails& details) {
    details.Picture = sources.ReadPicture(tile.GetChild("image"));
    const Region part{tile.GetInt("x", 0, MaxImageSide, 0), tile.GetInt("y", 0, MaxImageSide, 0),
                      tile.GetInt("width", 0, MaxImageSide, 0), tile.GetInt("height", 0, MaxImageSide, 0)};
    if (!details.Picture) return;
    if (part.Width > 0 && part.Height > 0) details.Part = part;
    if (details.Part) sources.CountPixels(tile, std::int64_t{part.Width} * part.Height);
}

/// Adds to `details`, since old JSON speaks of a tile in two places.
void ReadTileDetails(const Element& tile, Sources& sources, TileDetails& details) {
    if (const std::string name = ReadClass(tile); !name.empty()) details.Class = name;
    if (tile.GetChild("properties")) details.Custom = ReadProperties(tile);
    if (tile.GetChild("image")) ReadTilePicture(tile, sources, details);
    for (const Element& frame : tile.GetChild("animation").GetChildren("frame"))
        details.Animation.push_back(
            {frame.GetInt("tileid", 0, MaxTileId), frame.GetInt("duration", 0, std::numeric_limits<int>::max(), 0)});
    for (const Element& shape : tile.GetChild("objectgroup").GetChildren("object"))
        details.Shapes.push_back(ReadObject(shape, Matrix3x3::Scale({1, -1}), sources).Object);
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

Tileset ReadTileset(const Element& element, Sources& sources) {
    const Element offset = element.GetChild("tileoffset");
    Tileset tileset{.Name = std::string(element.GetText("name")),
                    .Sheet = sources.ReadPicture(element.GetChild("image")),
                    .TileWidth = element.GetInt("tilewidth", 0, MaxImageSide, 0),
                    .TileHeight = element.GetInt("tileheight", 0, MaxImageSide, 0),
                    .Margin = element.GetInt("margin", 0, MaxImageSide, 0),
                    .Spacing = element.GetInt("spacing", 0, MaxImageSide, 0),
                    .Offset = {offset.GetNumber("x"), 0 - offset.GetNumber("y")},
                    .FitToCell = element.GetChoice("tilerendersize", {"tile", "grid"}) == 1,
                    .KeepAspect = element.GetChoice("fillmode", {"stretch", "preserve-aspect-fit"}) == 1,
                    .ObjectAnchor = ReadObjectAnchor(element),
                    .Custom = ReadProperties(element)};
    for (const Element& tile : element.GetChildren("tile"))
        ReadTileDetails(tile, sources, tileset.Details[tile.GetInt("id", 0, MaxTileId - 1)]);
    return tileset;
}

TileId ReadFirstId(const Element& reference) { return reference.GetInt("firstgid", 1, MaxTileId); }

}  // namespace rostrum::tiled
