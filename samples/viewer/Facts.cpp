#include "Facts.h"

#include "Text.h"

namespace rostrum::viewer {
namespace {

std::string ToHex(Color color) { return fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.R, color.G, color.B, color.A); }

Facts GetValueFacts(const Properties::Value& value) {
    if (const auto* number = std::get_if<double>(&value)) return ToFacts(*number);
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    if (const auto* color = std::get_if<Color>(&value)) return ToHex(*color);
    if (const auto* members = std::get_if<Properties>(&value)) return ToFacts(*members);
    return std::get<bool>(value);
}

Facts GetObjectFacts(const MapObject& object, Vector2D origin) {
    constexpr const char* shapes[] = {"rectangle", "ellipse",  "capsule", "point",
                                      "polygon",   "polyline", "tile",    "text"};
    Facts facts;
    facts["name"] = object.Name;
    facts["id"] = object.Id;
    facts["class"] = object.Class;
    facts["shape"] = shapes[static_cast<int>(object.Shape)];
    facts["position"] = ToFacts(origin + object.Position);
    facts["size"] = ToFacts(object.Size);
    if (object.Rotation != 0) facts["rotation"] = ToFacts(object.Rotation);
    if (!object.Visible) facts["hidden"] = true;
    if (object.Tile != 0) facts["tile"] = object.Tile & ~flips::All;
    if (object.Shape == ObjectShape::Text) facts["text"] = object.Text.Content;
    for (const Vector2D point : object.Points) facts["points"].push_back(ToFacts(point));
    facts["properties"] = ToFacts(object.Custom);
    return facts;
}

void AddTileDetails(const TileDetails& tile, Facts& facts) {
    facts["class"] = tile.Class;
    facts["properties"] = ToFacts(tile.Custom);
    for (const TileFrame& frame : tile.Animation)
        facts["animation"].push_back(Facts::array({frame.Number, frame.Milliseconds}));
    for (const MapObject& shape : tile.Shapes) facts["collision"].push_back(GetObjectFacts(shape, {}));
}

Facts GetTileFacts(const TileMap& map, const Tileset& tileset, TileId tile) {
    constexpr std::pair<TileId, const char*> flipNames[] = {{flips::Horizontal, "horizontal"},
                                                            {flips::Vertical, "vertical"},
                                                            {flips::Diagonal, "diagonal"},
                                                            {flips::Turn120, "turn120"}};
    Facts facts;
    facts["id"] = tile & ~flips::All;
    facts["number"] = (tile & ~flips::All) - tileset.FirstId;
    for (const auto& [flip, name] : flipNames)
        if ((tile & flip) != 0) facts["flips"].push_back(name);
    if (const TileDetails* details = map.FindDetails(tile)) AddTileDetails(*details, facts);
    return facts;
}

Facts GetTilesetFacts(const Tileset& tileset, bool withTiles) {
    Facts facts;
    facts["name"] = tileset.Name;
    facts["firstId"] = tileset.FirstId;
    facts["tileCount"] = tileset.GetTileCount();
    if (tileset.Sheet) facts["tileSize"] = Facts::array({tileset.TileWidth, tileset.TileHeight});
    facts["properties"] = ToFacts(tileset.Custom);
    if (!withTiles) return facts;
    facts["tiles"] = Facts::array();
    for (const auto& [number, details] : tileset.Details) {
        Facts& tile = facts["tiles"].emplace_back();
        tile["number"] = number;
        AddTileDetails(details, tile);
    }
    return facts;
}

Facts GetLayerFacts(const TileMap& map, int index, Vector2D origin) {
    constexpr const char* kinds[] = {"tiles", "objects", "image", "group"};
    const MapLayer& layer = map.GetLayer(index);
    Facts facts;
    facts["name"] = layer.Name;
    facts["id"] = layer.Id;
    facts["class"] = layer.Class;
    facts["kind"] = kinds[static_cast<int>(layer.Kind)];
    if (layer.Group) facts["group"] = *layer.Group;
    facts["visible"] = layer.Visible;
    facts["opacity"] = ToFacts(layer.Opacity);
    facts["offset"] = ToFacts(layer.Offset);
    facts["parallax"] = ToFacts(layer.Parallax);
    facts["properties"] = ToFacts(layer.Custom);
    if (layer.Kind == LayerKind::Tiles) facts["tileCount"] = map.CountTiles(index);
    if (layer.Kind == LayerKind::Image) facts["size"] = ToFacts(layer.Picture.GetSize());
    if (layer.Kind == LayerKind::Objects) facts["objects"] = Facts::array();
    for (const MapObject& object : layer.Objects) facts["objects"].push_back(GetObjectFacts(object, origin));
    return facts;
}

std::string ToLine(const Facts& facts) {
    return facts.is_string() ? facts.get<std::string>() : facts.dump(-1, ' ', false, Facts::error_handler_t::replace);
}

/// A thing's name goes on its heading. Properties are the user's own, so they are all shown, and as they are.
void AddRows(const std::string& key, const Facts& facts, int depth, bool isProperty, std::vector<Row>& outRows) {
    if (!isProperty && (facts.empty() || (facts.is_string() && ToLine(facts).empty()))) return;
    if (facts.is_array() && facts.front().is_object()) {
        for (const Facts& item : facts) AddRows(key, item, depth, isProperty, outRows);
        return;
    }
    if (!facts.is_object()) {
        outRows.push_back({depth, key, ToLine(facts)});
        return;
    }
    const bool isNamed = !isProperty && key != "properties" && facts.contains("name");
    const bool isOneOfSeveral = !isProperty && (key == "maps" || key == "layers");
    outRows.push_back(
        {depth, key.substr(0, key.size() - (isOneOfSeveral ? 1 : 0)), isNamed ? ToLine(facts["name"]) : ""});
    for (const auto& [name, member] : facts.get_ref<const Facts::object_t&>())
        if (!isNamed || name != "name") AddRows(name, member, depth + 1, isProperty || key == "properties", outRows);
}

}  // namespace

Facts ToFacts(double number) {
    if (number == std::floor(number) && std::abs(number) < 1e15) return static_cast<std::int64_t>(number);
    return number;
}

Facts ToFacts(Vector2D point) { return Facts::array({ToFacts(point.X), ToFacts(point.Y)}); }

Facts ToFacts(const Rect& box) {
    Facts facts;
    facts["topLeft"] = ToFacts(Vector2D{box.Min.X, box.Max.Y});
    facts["size"] = ToFacts(box.GetSize());
    return facts;
}

Facts ToFacts(const Properties& properties) {
    Facts::object_t members;
    for (const Property& property : properties.GetAll())
        members.emplace_back(property.Name, GetValueFacts(property.Value));
    return members;
}

const char* GetOrientationName(const MapGrid& grid) {
    constexpr const char* names[] = {"orthogonal", "isometric", "staggered", "hexagonal"};
    return names[static_cast<int>(grid.Orientation)];
}

Facts GetMapFacts(const TileMap& map, Vector2D origin, bool withTiles) {
    const MapGrid& grid = map.GetGrid();
    Facts facts;
    facts["type"] = "map";
    facts["class"] = map.GetSettings().Class;
    facts["orientation"] = GetOrientationName(grid);
    facts["infinite"] = grid.Infinite;
    facts["cells"] = Facts::array({grid.Columns, grid.Rows});
    facts["cellSize"] = Facts::array({grid.CellWidth, grid.CellHeight});
    facts["bounds"] = ToFacts(map.GetBounds().Transformed(Matrix3x3::Translation(origin)));
    facts["background"] = ToHex(map.GetSettings().Background);
    facts["properties"] = ToFacts(map.GetSettings().Custom);
    facts["layers"] = Facts::array();
    for (int index = 0; index < std::ssize(map.GetLayers()); ++index)
        facts["layers"].push_back(GetLayerFacts(map, index, origin));
    facts["tilesets"] = Facts::array();
    for (const Tileset& tileset : map.GetTilesets()) facts["tilesets"].push_back(GetTilesetFacts(tileset, withTiles));
    return facts;
}

Facts GetHitFacts(const TileMap& map, Vector2D origin, const MapHit& hit) {
    const MapLayer& layer = map.GetLayer(hit.Layer);
    Facts facts;
    facts["name"] = layer.Name;
    facts["class"] = layer.Class;
    facts["properties"] = ToFacts(layer.Custom);
    if (hit.Object != nullptr) facts["object"] = GetObjectFacts(*hit.Object, origin);
    if (hit.Place) facts["cell"] = Facts::array({hit.Place->X, hit.Place->Y});
    if (const Tileset* tileset = map.FindTileset(hit.Tile)) {
        facts["tile"] = GetTileFacts(map, *tileset, hit.Tile);
        facts["tileset"]["name"] = tileset->Name;
        facts["tileset"]["properties"] = ToFacts(tileset->Custom);
    }
    return facts;
}

std::string ToJson(const Facts& facts) {
    constexpr bool onlyAscii = true;  // so that no name can command a terminal
    return facts.dump(2, ' ', onlyAscii, Facts::error_handler_t::replace) + "\n";
}

std::vector<Row> ToRows(const Facts& facts) {
    std::vector<Row> rows;
    for (const auto& [name, member] : facts.get_ref<const Facts::object_t&>()) AddRows(name, member, 0, false, rows);
    return rows;
}

}  // namespace rostrum::viewer
