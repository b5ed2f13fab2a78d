#include "files/tiled/ReadMap.h"

#include <rostrum/tilemap/TiledFile.h>

#include <algorithm>
#include <limits>
#include <set>

#include "files/tiled/LayerData.h"
#include "files/tiled/MapTilesets.h"
#include "files/tiled/ReadObject.h"
#include "files/tiled/ReadProperties.h"
#include "tilemap/MapBounds.h"
#include "tilemap/ObjectGeometry.h"

namespace rostrum::tiled {
namespace {

constexpr std::int64_t MaxMapCells = std::int64_t{1} << 29;
constexpr std::size_t MaxUnknownTilesNamed = 100;  ///< For each layer.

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

TileMap MakeEmptyMap(const Element& map, bool keepGoing, Faults& faults) {
    const MapGrid grid = ReadGrid(map);
    if (keepGoing) faults.UsePlaceholders({grid.CellWidth, grid.CellHeight});
    return map.Blame([&] { return TileMap(grid); });
}

/// The box round the chunks of the layers in `parent`.
GridBox BoundChunks(const Element& parent, int depth) {
    GridBox box{};
    if (depth > MaxNesting) return box;
    for (const Element& child : parent.GetChildren()) {
        if (child.GetName() == "group") box = Unite(box, BoundChunks(child, depth + 1));
        for (const Element& chunk : child.GetChild("data").GetChildren("chunk")) {
            const auto read = [&](const char* key) { return chunk.GetInt(key, -MaxCellDistance, MaxCellDistance, 0); };
            box = Unite(box, GridBox{0, 0, read("width"), read("height")}.Moved(read("x"), read("y")));
        }
    }
    return box;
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
    Vector2D Offset = {};                    ///< Its groups' included.
    std::optional<bool> ChosenVisible = {};  ///< What the options say, in place of the file.
    bool Shows = true;                       ///< Neither it nor any of its groups is hidden or wholly transparent.
    std::set<TileId> UnknownTiles = {};
};

/// Reads the attributes of a layer that say how it looks, its blend mode aside.
void ReadLayerStyle(const Element& element, MapLayer& layer) {
    layer.Opacity = std::clamp(element.GetNumber("opacity", 1), 0.0, 1.0);
    layer.Tint = element.GetColor("tintcolor").value_or(colors::White);
    const bool offsetInXY = layer.Kind == LayerKind::Image && !element.Has("offsetx") && !element.Has("offsety");
    const Vector2D offset = offsetInXY ? element.GetPair("x", "y") : element.GetPair("offsetx", "offsety");
    layer.Offset = {offset.X, 0 - offset.Y};
    layer.Parallax = element.GetPair("parallaxx", "parallaxy", 1);
    layer.TopDown = element.GetChoice("draworder", {"topdown", "index"}) == 0;
    layer.ShapeColor = element.GetColor("color").value_or(layer.ShapeColor);
    layer.RepeatX = element.GetBool("repeatx");
    layer.RepeatY = element.GetBool("repeaty");
}

BlendMode ReadBlendMode(const Element& layer) {
    using enum BlendMode;
    constexpr BlendMode modes[] = {Over,       Add,       Multiply,  Screen,    Overlay,    Darken,   Lighten,
                                   ColorDodge, ColorBurn, HardLight, SoftLight, Difference, Exclusion};
    return modes[layer.GetChoice(
        "mode", {"normal", "add", "multiply", "screen", "overlay", "darken", "lighten", "color-dodge", "color-burn",
                 "hard-light", "soft-light", "difference", "exclusion"})];
}

class MapReader {
public:
    MapReader(const Element& root, Sources& sources, Faults& faults)
        : m_sources(sources),
          m_faults(faults),
          m_root(root),
          m_map(MakeEmptyMap(root, sources.GetOptions().KeepGoing, faults)),
          m_tilesets(root, m_map, sources, faults) {}

    TileMap Read() {
        m_map.GetSettings() = {
            .Class = ReadClass(m_root),
            .Background = m_root.GetColor("backgroundcolor").value_or(colors::Transparent),
            .ParallaxOrigin = {m_root.GetNumber("parallaxoriginx"), 0 - m_root.GetNumber("parallaxoriginy")},
            .Custom = ReadProperties(m_root, m_sources)};
        ListLayers(m_root, std::nullopt, 0);  // first, so that a map past the limits is refused before any work
        if (!m_sources.IsReadingInnerMap()) ChooseVisibleLayers(m_sources.GetOptions());

        std::vector<Element> images = m_tilesets.ListImages();
        for (const LayerEntry& layer : m_layers) images.push_back(layer.Source.GetChild("image"));
        m_sources.DecodeAhead(images);
        m_tilesets.Read();
        for (LayerEntry& layer : m_layers) AddLayer(layer);
        return std::move(m_map);
    }

private:
    void ListLayers(const Element& parent, std::optional<int> group, int depth) {
        constexpr std::array<std::string_view, 4> kinds{"layer", "objectgroup", "imagelayer", "group"};
        if (depth > MaxNesting) parent.Fail("groups are nested more than {} deep; flatten them", MaxNesting);
        for (const Element& child : parent.GetChildren()) {
            const auto name = std::find(kinds.begin(), kinds.end(), child.GetName());
            if (name == kinds.end()) continue;
            const auto kind = static_cast<LayerKind>(name - kinds.begin());
            m_layers.push_back({child, kind, group});
            if (kind == LayerKind::Tiles) m_layers.back().Boxes = ListTileBoxes(child);
            if (kind == LayerKind::Group) ListLayers(child, static_cast<int>(m_layers.size()) - 1, depth + 1);
        }
    }

    void ChooseVisibleLayers(const ReadOptions& options) {
        // Backwards, so that a group comes after the layers that show it.
        std::vector<bool> holdsShown(m_layers.size());
        for (std::size_t i = m_layers.size(); i-- > 0;) {
            LayerEntry& layer = m_layers[i];
            const auto isAmong = [&](const std::vector<std::string>& names) {
                return std::ranges::find(names, layer.Source.GetText("name")) != names.end();
            };
            if (holdsShown[i] || isAmong(options.ShownLayers)) {
                layer.ChosenVisible = true;
                if (layer.Group) holdsShown[*layer.Group] = true;
            }
            if (isAmong(options.HiddenLayers)) layer.ChosenVisible = false;
        }
    }

    std::vector<TileBox> ListTileBoxes(const Element& layer) {
        const MapGrid& grid = m_map.GetGrid();
        const Element data = layer.GetChild("data");
        std::vector<TileBox> boxes;
        const auto add = [&](const Element& holder, const Element& sized) {
            const GridBox size{0, 0, sized.GetInt("width", 0, MaxCellDistance, grid.Columns),
                               sized.GetInt("height", 0, MaxCellDistance, grid.Rows)};
            const GridBox stored = Refine(Coarsen(size, CellPage::Side), CellPage::Side);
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
        if (data && boxes.empty() && !(grid.Infinite && blank)) add(data, layer);
        return boxes;
    }

    void AddLayer(LayerEntry& entry) {
        const Element& element = entry.Source;
        MapLayer layer{.Name = std::string(element.GetText("name")),
                       .Kind = entry.Kind,
                       .Class = ReadClass(element),
                       .Id = element.GetInt("id", 0, std::numeric_limits<int>::max(), 0),
                       .Group = entry.Group,
                       .Visible = entry.ChosenVisible.value_or(element.GetBool("visible", true)),
                       .Custom = ReadProperties(element, m_sources)};
        entry.Shows = layer.Visible && (!entry.Group || m_layers[*entry.Group].Shows);
        m_faults.Try(entry.Shows, [&] { ReadLayerStyle(element, layer); });
        entry.Shows = entry.Shows && layer.Opacity > 0 && layer.Tint.A > 0;
        entry.Offset = layer.Offset + (entry.Group ? m_layers[*entry.Group].Offset : Vector2D{});

        if (entry.Kind == LayerKind::Objects) layer.Objects = ReadObjects(entry);
        if (entry.Kind == LayerKind::Image &&
            !m_faults.Try(entry.Shows, [&] { layer.Picture = ReadLayerPicture(element); }))
            if (const auto checks = m_faults.MakePlaceholder(GetStatedSize(element.GetChild("image"))))
                layer.Picture = Texture(*checks);
        const auto isVisibleTile = [](const MapObject& object) { return object.Visible && object.Tile != 0; };
        const bool hasPictures = !layer.Picture.IsEmpty() || std::ranges::any_of(layer.Objects, isVisibleTile);
        const int index = element.Blame([&] { return m_map.AddLayer(std::move(layer)); });

        if (entry.Kind == LayerKind::Tiles && !element.GetChild("data") && !m_map.GetGrid().Infinite)
            m_faults.Add(element.Describe("it has no data; save the map again in Tiled"), entry.Shows);
        for (const TileBox& box : entry.Boxes) m_faults.Try(entry.Shows, [&] { SetTiles(index, box); });
        const bool blends = entry.Shows && (hasPictures || m_map.CountTiles(index) > 0);
        m_faults.Try(blends, [&] { m_map.GetLayer(index).Blend = ReadBlendMode(element); });
    }

    Texture ReadLayerPicture(const Element& layer) {
        const std::shared_ptr<const Image> picture = m_sources.ReadPicture(layer.GetChild("image"));
        if (!picture) return {};
        return m_sources.GetShared().GetTexture({picture, {0, 0, picture->GetWidth(), picture->GetHeight()}});
    }

    std::vector<MapObject> ReadObjects(const LayerEntry& layer) {
        const Matrix3x3 worldFromStored = Matrix3x3::Translation(layer.Offset) * GetWorldFromStored(m_map.GetGrid());
        std::vector<MapObject> objects;
        for (const Element& element : layer.Source.GetChildren("object")) {
            const bool mayShow = layer.Shows && element.GetBool("visible", true);
            Element file;
            ObjectEntry entry;
            const bool isWhole = m_faults.Try(mayShow, [&] { file = OpenTemplate(element, m_sources); });
            if (!m_faults.Try(mayShow, [&] { entry = ReadObject(element, file, worldFromStored, m_sources); }))
                continue;

            MapObject& object = entry.Object;
            const bool shows = mayShow && object.Visible && object.Opacity > 0;
            const auto complete = [&] { CompleteTileObject(element, shows, entry); };
            const bool lacksTile = object.Tile != 0 && !m_faults.Try(shows, complete);
            const bool lacksTemplate = !isWhole && object.Shape == ObjectShape::Rectangle;
            if (lacksTile || lacksTemplate) {
                object.Tile = m_tilesets.GetPlaceholder();
                object.Shape = object.Tile != 0 ? ObjectShape::Tile : ObjectShape::Rectangle;
            }
            objects.push_back(std::move(object));
        }
        return objects;
    }

    /// Gives a tile object the map's id for its tile, and that tile's size if it states none.
    void CompleteTileObject(const Element& element, bool shows, ObjectEntry& entry) {
        MapObject& object = entry.Object;
        if (entry.TilesetReference) {
            object.Tile = m_tilesets.ConvertTemplateTile(object.Tile, entry.TilesetReference);
        } else if (!m_tilesets.IsSound(object.Tile)) {
            element.Blame([&] { m_tilesets.CheckSound(object.Tile); });
        }
        const Vector2D own = element.Blame([&] { return GetTileSize(object.Tile); });
        object.Size = {object.Size.X != 0 ? object.Size.X : own.X, object.Size.Y != 0 ? object.Size.Y : own.Y};
        if (shows) m_tilesets.NoteShown(object.Tile);
        const auto getTexture = [&](const TileSource& frame) { return m_sources.GetShared().GetTexture(frame); };
        element.Blame([&] { MapState::Of(m_map).Objects.Prepare(m_map.GetTilesets(), object.Tile, getTexture); });
        if (const TileDetails* inherited = m_map.FindDetails(object.Tile)) {
            m_sources.CountReuse(m_root, 0);  // past the limit, nothing more is measured
            m_sources.CountReuse(m_root, inherited->Class.size() + MeasureProperties(inherited->Custom));
        }
    }

    Vector2D GetTileSize(TileId tile) {
        const auto known = m_tileSizes.find(tile);
        if (known != m_tileSizes.end()) return known->second;
        return m_tileSizes[tile] = TileArt(m_map.GetTilesets(), tile).Size;
    }

    void SetTiles(int layer, const TileBox& box) {
        const MapGrid& grid = m_map.GetGrid();
        const Element data = m_layers[layer].Source.GetChild("data");
        const int columns = static_cast<int>(box.Cells.GetWidth());
        const auto tiles = DecodeTiles(data, box.Holder, columns, static_cast<int>(box.Cells.GetHeight()));
        // In old files a layer may stick out of its map, and that part is not shown.
        const GridBox kept = grid.Infinite ? box.Cells : box.Cells.Intersection({0, 0, grid.Columns, grid.Rows});
        if (kept.IsEmpty()) return;

        // Nearly every map is sound, so the ids are looked at one by one only once something is known to be amiss.
        bool suspect = !m_tilesets.AreAllSound();
        for (int y = static_cast<int>(kept.Top); y < kept.Bottom;) {
            TileId* first = tiles.get() + (y - box.Cells.Top) * columns + (kept.Left - box.Cells.Left);
            const std::span row(first, kept.GetWidth());
            if (suspect) ClearUnsoundTiles(m_layers[layer], box.Holder, y, row);
            try {
                m_map.SetTiles(layer, {static_cast<int>(kept.Left), y}, static_cast<int>(row.size()), row);
                ++y;
            } catch (const Error& error) {
                if (suspect) box.Holder.Fail("row {}: {}", y, error.what());
                suspect = true;
            }
        }
    }

    /// Notes the faults of the tiles in row `y`, and gives the cells that name no tile a placeholder or nothing.
    void ClearUnsoundTiles(LayerEntry& layer, const Element& holder, int y, std::span<TileId> row) {
        for (TileId& tile : row) {
            if ((tile & ~flips::All) == 0) continue;
            if (m_tilesets.IsSound(tile)) {
                if (layer.Shows) m_tilesets.NoteShown(tile);
                continue;
            }
            try {
                if (layer.UnknownTiles.size() < MaxUnknownTilesNamed &&
                    layer.UnknownTiles.insert(tile & ~flips::All).second)
                    m_tilesets.CheckSound(tile);
            } catch (const Error& error) {
                m_faults.Add(holder.Describe(fmt::format("row {}: {}", y, error.what())), layer.Shows);
            }
            tile = m_tilesets.GetPlaceholder();
        }
    }

    Sources& m_sources;
    Faults& m_faults;
    Element m_root;
    TileMap m_map;
    MapTilesets m_tilesets;
    std::vector<LayerEntry> m_layers;  ///< By layer index.
    std::int64_t m_cells = 0;
    std::map<TileId, Vector2D> m_tileSizes;
};

/// How far, along either axis, the points of an object's polygon or polyline lie from its position.
double MeasurePoints(const Element& object) {
    double furthest = 0;
    for (const Element& shape : object.GetChildren())
        for (std::string_view rest = shape.GetText("points"); !rest.empty();) {
            const std::string_view number = rest.substr(0, rest.find_first_of(" ,"));
            rest.remove_prefix(std::min(number.size() + 1, rest.size()));
            furthest = std::max(furthest, std::abs(ParseNumber(number).value_or(0)));
        }
    return furthest;
}

/// Where the layers in `parent` lie, going by what the file states. A damaged number is left for the reading to report.
Rect EstimateContent(const Element& parent, const MapGrid& grid, const Rect& cells, Vector2D offset, int depth) {
    const auto getPair = [](const Element& element, const char* keyX, const char* keyY) {
        return Vector2D{ParseNumber(element.GetText(keyX)).value_or(0), ParseNumber(element.GetText(keyY)).value_or(0)};
    };
    Rect content = Rect::Empty();
    for (const Element& layer : parent.GetChildren()) {
        const Vector2D own = getPair(layer, "offsetx", "offsety");
        const Vector2D shift = offset + Vector2D{own.X, -own.Y};
        if (layer.GetName() == "layer") {
            content = content.Including(Rect{cells.Min + shift, cells.Max + shift});
        } else if (layer.GetName() == "imagelayer") {
            const Vector2D size = GetStatedSize(layer.GetChild("image"));
            content = content.Including(Rect::FromCorner(shift, {size.X, -size.Y}));
        } else if (layer.GetName() == "group" && depth < MaxNesting) {
            content = content.Including(EstimateContent(layer, grid, cells, shift, depth + 1));
        } else if (layer.GetName() == "objectgroup") {
            for (const Element& object : layer.GetChildren("object")) {
                const Vector2D anchor = shift + GetWorldFromStored(grid) * getPair(object, "x", "y");
                const double diagonal = getPair(object, "width", "height").Length();  // it may be turned any way
                const Rect points = Rect{}.Grown(MeasurePoints(object)).Transformed(GetWorldFromStored(grid));
                content = content.Including(Rect{anchor, anchor}.Grown(diagonal + points.GetSize().Length() / 2));
            }
        }
    }
    return content;
}

}  // namespace

TileMap ReadMap(const std::filesystem::path& file, Sources& sources) {
    Faults faults;
    std::optional<TileMap> map;
    faults.Try(true, [&] { map = MapReader(sources.OpenMap(file), sources, faults).Read(); });
    ReadOptions options = sources.GetOptions();
    options.KeepGoing = options.KeepGoing && map;
    faults.Report(file, "map", options);
    return std::move(map).value();
}

MapMeasures MeasureMap(const std::filesystem::path& file, Sources& sources) {
    const Element root = sources.OpenMap(file);
    const MapGrid grid = ReadGrid(root);
    const GridBox cells = grid.Infinite ? BoundChunks(root, 0) : GridBox{0, 0, grid.Columns, grid.Rows};
    const Rect box = root.Blame([&] { return BoundGrid(grid, cells); });
    return {box, EstimateContent(root, grid, box, {}, 0)};
}

}  // namespace rostrum::tiled

namespace rostrum {

TileMap ReadTiledMap(const std::filesystem::path& file, const ReadOptions& options) {
    std::vector<std::filesystem::path> oldFiles;  // kept until the end, since `file` may be one of them
    if (options.Files != nullptr) oldFiles.swap(*options.Files);
    tiled::SharedFiles shared;
    tiled::Sources sources(options, shared);
    return tiled::ReadMap(file, sources);
}

}  // namespace rostrum
