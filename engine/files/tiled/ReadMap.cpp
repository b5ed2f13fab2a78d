#include <rostrum/tilemap/TiledFile.h>

#include <algorithm>
#include <limits>
#include <utility>

#include "files/tiled/LayerData.h"
#include "files/tiled/ReadObject.h"
#include "files/tiled/ReadProperties.h"
#include "files/tiled/ReadTileset.h"
#include "tilemap/CellStore.h"
#include "tilemap/ObjectGeometry.h"

namespace rostrum::tiled {
namespace {

constexpr std::int64_t MaxMapCells = std::int64_t{1} << 29;

MapGrid ReadGrid(const Element& map) {
    const int order = map.GetChoice("renderorder", {"right-down", "left-down", "right-up", "left-up"});
    const bool infinite = map.GetBool("infinite");
    const std::optional<int> noSize = infinite ? std::optional(0) : std::nullopt;
    return {.Columns = map.GetInt("width", 0, MaxCellDistance, noSize),
            .Rows = map.GetInt("height", 0, MaxCellDistance, noSize),
            .CellWidth = map.GetInt("tilewidth", 1, MaxImageSide),
            .CellHeight = map.GetInt("tileheight", 1, MaxImageSide),
            .Orientation = static_cast<MapOrientation>(
                map.GetChoice("orientation", {"orthogonal", "isometric", "staggered", "hexagonal"})),
            .Infinite = infinite,
            .RightToLeft = order % 2 == 1,
            .BottomToTop = order >= 2,
            .StaggerColumns = map.GetChoice("staggeraxis", {"y", "x"}) == 1,
            .StaggerEven = map.GetChoice("staggerindex", {"odd", "even"}) == 1,
            .HexSide = map.GetInt("hexsidelength", 0, MaxImageSide, 0)};
}

TileMap MakeEmptyMap(const Element& map) {
    const MapGrid grid = ReadGrid(map);
    return map.Blame([&] { return TileMap(grid); });
}

/// The tiles of a whole layer, or of one chunk of an infinite one.
struct TileBox {
    Element Holder;
    GridBox Cells;
};

struct LayerEntry {
    Element Source;
    LayerKind Kind;
    std::optional<int> Group;
    std::vector<TileBox> Boxes = {};
};

class MapReader {
public:
    MapReader(const std::filesystem::path& file, const ReadOptions& options)
        : m_sources(options), m_root(m_sources.OpenMap(file)), m_map(MakeEmptyMap(m_root)) {}

    TileMap Read() {
        m_map.GetSettings() = {
            .Class = ReadClass(m_root),
            .Background = m_root.GetColor("backgroundcolor").value_or(colors::Transparent),
            .ParallaxOrigin = {m_root.GetNumber("parallaxoriginx"), 0 - m_root.GetNumber("parallaxoriginy")},
            .Custom = ReadProperties(m_root)};
        ListLayers(m_root, std::nullopt, 0);  // first, so that a map past the limits is refused before any work

        std::multimap<TileId, Element> tilesets;
        for (const Element& reference : m_root.GetChildren("tileset"))
            tilesets.emplace(ReadFirstId(reference), OpenTileset(reference, m_sources));
        m_sources.DecodeAhead(ListImages(tilesets));
        for (const auto& [firstId, tileset] : tilesets) AddTileset(tileset, firstId);
        for (const LayerEntry& layer : m_layers) AddLayer(layer);
        return std::move(m_map);
    }

private:
    [[nodiscard]] std::vector<Element> ListImages(const std::multimap<TileId, Element>& tilesets) const {
        std::vector<Element> images;
        for (const auto& [firstId, tileset] : tilesets) {
            images.push_back(tileset.GetChild("image"));
            for (const Element& tile : tileset.GetChildren("tile")) images.push_back(tile.GetChild("image"));
        }
        for (const LayerEntry& layer : m_layers) images.push_back(layer.Source.GetChild("image"));
        return images;
    }

    void ListLayers(const Element& parent, std::optional<int> group, int depth) {
        constexpr std::array<std::string_view, 4> kinds{"layer", "objectgroup", "imagelayer", "group"};
        if (depth > MaxNesting) parent.Fail("groups are nested more than {} deep; flatten them", MaxNesting);
        for (const Element& child : parent.GetChildren()) {
            const auto* name = std::find(kinds.begin(), kinds.end(), child.GetName());
            if (name == kinds.end()) continue;
            const auto kind = static_cast<LayerKind>(name - kinds.begin());
            m_layers.push_back({child, kind, group});
            if (kind == LayerKind::Tiles) m_layers.back().Boxes = ListTileBoxes(child);
            if (kind == LayerKind::Group) ListLayers(child, static_cast<int>(m_layers.size()) - 1, depth + 1);
        }
    }

    std::vector<TileBox> ListTileBoxes(const Element& layer) {
        const MapGrid& grid = m_map.GetGrid();
        const Element data = layer.GetChild("data");
        std::vector<TileBox> boxes;
        const auto add = [&](const Element& holder, const Element& sized) {
            const GridBox size{0, 0, sized.GetInt("width", 0, MaxCellDistance, grid.Columns),
                               sized.GetInt("height", 0, MaxCellDistance, grid.Rows)};
            const GridBox stored = size.Coarser(CellBlock::Side).Finer(CellBlock::Side);
            m_cells += stored.GetWidth() * stored.GetHeight();
            if (m_cells > MaxMapCells)
                sized.Fail("with these {} x {}, the layers have more than {} cells in all; split the map", size.Right,
                           size.Bottom, MaxMapCells);
            boxes.push_back({holder, size.Moved(sized.GetInt("x", -MaxCellDistance, MaxCellDistance, 0),
                                                sized.GetInt("y", -MaxCellDistance, MaxCellDistance, 0))});
        };
        for (const Element& chunk : data.GetChildren("chunk")) add(chunk, chunk);
        const bool blank =
            data.GetContent().find_first_not_of(" \t\r\n") == std::string_view::npos && !data.GetChild("tile");
        if (!data && !grid.Infinite) layer.Fail("it has no data; save the map again in Tiled");
        if (boxes.empty() && !(grid.Infinite && blank)) add(data, layer);
        return boxes;
    }

    TileId AddTileset(const Element& element, TileId firstId) {
        Tileset tileset = ReadTileset(element, m_sources);
        tileset.FirstId = firstId;
        return m_firstIds[&element.GetDocument()] = element.Blame([&] { return m_map.AddTileset(std::move(tileset)); });
    }

    void AddLayer(const LayerEntry& entry) {
        const Element& element = entry.Source;
        constexpr BlendMode modes[] = {BlendMode::Over, BlendMode::Add, BlendMode::Multiply, BlendMode::Screen};
        const bool offsetInXY = entry.Kind == LayerKind::Image && !element.Has("offsetx") && !element.Has("offsety");
        const Vector2D offset = offsetInXY ? element.GetPair("x", "y") : element.GetPair("offsetx", "offsety");
        MapLayer layer{.Name = std::string(element.GetText("name")),
                       .Kind = entry.Kind,
                       .Class = ReadClass(element),
                       .Id = element.GetInt("id", 0, std::numeric_limits<int>::max(), 0),
                       .Group = entry.Group,
                       .Visible = element.GetBool("visible", true),
                       .Opacity = std::clamp(element.GetNumber("opacity", 1), 0.0, 1.0),
                       .Tint = element.GetColor("tintcolor").value_or(colors::White),
                       .Offset = {offset.X, 0 - offset.Y},
                       .Parallax = element.GetPair("parallaxx", "parallaxy", 1),
                       .Blend = modes[element.GetChoice("mode", {"normal", "add", "multiply", "screen"})],
                       .Custom = ReadProperties(element),
                       .TopDown = element.GetChoice("draworder", {"topdown", "index"}) == 0,
                       .ShapeColor = element.GetColor("color").value_or(MapLayer().ShapeColor),
                       .RepeatX = element.GetBool("repeatx"),
                       .RepeatY = element.GetBool("repeaty")};
        m_offsets.push_back(layer.Offset + (entry.Group ? m_offsets[*entry.Group] : Vector2D{}));
        if (entry.Kind == LayerKind::Objects) layer.Objects = ReadObjects(element, m_offsets.back());
        if (entry.Kind == LayerKind::Image) layer.Picture = ReadLayerPicture(element);
        const int index = element.Blame([&] { return m_map.AddLayer(std::move(layer)); });
        for (const TileBox& box : entry.Boxes) SetTiles(index, element.GetChild("data"), box);
    }

    Texture ReadLayerPicture(const Element& layer) {
        const std::shared_ptr<const Image> picture = m_sources.ReadPicture(layer.GetChild("image"));
        if (!picture) return {};
        Texture& texture = m_textures[picture];
        if (texture.IsEmpty()) texture = MakeTileTexture({picture, {0, 0, picture->GetWidth(), picture->GetHeight()}});
        return texture;
    }

    std::vector<MapObject> ReadObjects(const Element& layer, Vector2D offset) {
        const Matrix3x3 worldFromStored = Matrix3x3::Translation(offset) * GetWorldFromStored(m_map.GetGrid());
        std::vector<MapObject> objects;
        for (const Element& element : layer.GetChildren("object")) {
            auto [object, reference] = ReadObject(element, worldFromStored, m_sources);
            if (reference) object.Tile = ConvertTemplateTile(object.Tile, reference);
            if (object.Tile != 0) {
                const Vector2D own = element.Blame([&, tile = object.Tile] { return GetTileSize(tile); });
                object.Size = {object.Size.X != 0 ? object.Size.X : own.X, object.Size.Y != 0 ? object.Size.Y : own.Y};
            }
            objects.push_back(std::move(object));
        }
        return objects;
    }

    Vector2D GetTileSize(TileId tile) {
        const auto known = m_tileSizes.find(tile);
        if (known != m_tileSizes.end()) return known->second;
        return m_tileSizes[tile] = TileArt(m_map.GetTilesets(), tile).Size;
    }

    /// A template numbers tiles in its own way. Its tileset joins the map if it is not there yet.
    TileId ConvertTemplateTile(TileId tile, const Element& reference) {
        const TileId ownFirstId = ReadFirstId(reference);
        auto known = m_templateFirstIds.find(&reference.GetDocument());
        if (known == m_templateFirstIds.end()) {
            const Element tileset = OpenTileset(reference, m_sources);
            const auto inMap = m_firstIds.find(&tileset.GetDocument());
            const TileId firstId = inMap != m_firstIds.end() ? inMap->second : AddTileset(tileset, 0);
            known = m_templateFirstIds.emplace(&reference.GetDocument(), firstId).first;
        }
        const TileId converted = (tile & ~flips::All) - ownFirstId + known->second;
        const Tileset* tileset = m_map.FindTileset(converted);
        if (tileset == nullptr || tileset->FirstId != known->second || converted > MaxTileId)
            reference.Fail("the template's tile {} is not in its tileset; choose another", tile & ~flips::All);
        return converted | (tile & flips::All);
    }

    void SetTiles(int layer, const Element& data, const TileBox& box) {
        const MapGrid& grid = m_map.GetGrid();
        const int columns = static_cast<int>(box.Cells.GetWidth());
        const auto tiles = DecodeTiles(data, box.Holder, columns, static_cast<int>(box.Cells.GetHeight()));
        // In old files a layer may stick out of its map, and that part is not shown.
        const GridBox kept = grid.Infinite ? box.Cells : box.Cells.Intersection({0, 0, grid.Columns, grid.Rows});
        if (kept.IsEmpty()) return;
        for (int y = static_cast<int>(kept.Top); y < kept.Bottom; ++y) {
            const TileId* row = tiles.get() + (y - box.Cells.Top) * columns + (kept.Left - box.Cells.Left);
            const int count = static_cast<int>(kept.GetWidth());
            try {
                m_map.SetTiles(layer, {static_cast<int>(kept.Left), y}, count, std::span(row, count));
            } catch (const Error& error) {
                box.Holder.Fail("row {}: {}", y, error.what());
            }
        }
    }

    Sources m_sources;
    Element m_root;
    TileMap m_map;
    std::vector<LayerEntry> m_layers;
    std::int64_t m_cells = 0;
    std::vector<Vector2D> m_offsets;                       ///< By layer, its groups' included.
    std::map<const Document*, TileId> m_firstIds;          ///< By the file that holds the tileset.
    std::map<const Document*, TileId> m_templateFirstIds;  ///< By the template that uses it.
    std::map<TileId, Vector2D> m_tileSizes;
    std::map<std::shared_ptr<const Image>, Texture> m_textures;
};

}  // namespace
}  // namespace rostrum::tiled

namespace rostrum {

TileMap ReadTiledMap(const std::filesystem::path& file, const ReadOptions& options) {
    std::vector<std::filesystem::path> oldFiles;  // kept until the end, since `file` may be one of them
    if (options.Files != nullptr) oldFiles.swap(*options.Files);
    return tiled::MapReader(file, options).Read();
}

}  // namespace rostrum
