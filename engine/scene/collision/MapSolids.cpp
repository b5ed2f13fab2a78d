#include "scene/collision/MapSolids.h"

#include <cmath>

#include "core/Assert.h"
#include "core/Fail.h"
#include "core/Prefetch.h"
#include "tilemap/MapState.h"
#include "tilemap/TileShapes.h"

namespace rostrum {
namespace {

/// More cells, or objects, are too many to search for one stride of a long motion.
constexpr std::int64_t FewToGather = 256;
constexpr int WithinPage = CellPage::Side - 1;

/// For a layer, an object or a tile's details.
bool IsMarkedOneWay(const auto& thing) { return thing.Class == "oneway" || thing.Custom.GetBool("oneway"); }

/// From pixels below a cell's top left corner to the world's directions.
Rect ToUpright(const GridBox& pixels) { return {{pixels.Left, -pixels.Bottom}, {pixels.Right, -pixels.Top}}; }

/// A cell's diamond or hexagon, from the top left corner of its box.
std::array<Vector2D, 6> OutlineCell(const Lattice& lattice) {
    const MapGrid& grid = lattice.GetGrid();
    const Rect box = ToUpright(lattice.GetCellBox());
    const Vector2D half = box.GetSize() / 2;
    const double halfSide = grid.Orientation == MapOrientation::Hexagonal ? grid.HexSide / 2.0 : 0;
    std::array<Vector2D, 3> ways{{{half.X, -halfSide}, {half.X, halfSide}, {0, half.Y}}};
    if (grid.StaggerColumns) ways = {{{half.X, 0}, {halfSide, half.Y}, {-halfSide, half.Y}}};
    const Vector2D centre = box.GetCentre();
    return {centre + ways[0], centre + ways[1], centre + ways[2], centre - ways[0], centre - ways[1], centre - ways[2]};
}

/// The slots whose top left corners lie in `corners`, and on a grid with shifted rows a few more.
[[gnu::always_inline]] inline GridBox FindSlots(const Lattice& lattice, const Rect& corners) {
    const auto floor = [](double steps) {
        const double bounded = std::clamp(steps, -1e9, 1e9);
        const auto whole = static_cast<std::int64_t>(bounded);
        return bounded < static_cast<double>(whole) ? whole - 1 : whole;
    };
    const Vector2D step = lattice.GetStep();
    const double left = corners.Min.X - lattice.GetOrigin().X;
    const double right = corners.Max.X - lattice.GetOrigin().X;
    GridBox slots{-floor(-left / step.X), -floor(corners.Max.Y / step.Y), floor(right / step.X) + 1,
                  floor(-corners.Min.Y / step.Y) + 1};
    if (lattice.HasShiftedRows()) slots = {slots.Left >> 1, slots.Top, (slots.Right + 1) >> 1, slots.Bottom};
    return slots;
}

}  // namespace

MapSolids::MapSolids(std::shared_ptr<const TileMap> map, TileColliderOptions options, const Component& owner)
    : m_map(std::move(map)), m_options(std::move(options)), m_owner(owner) {
    if (!m_map) Fail("TileCollider: the map is null; give it a map that has been read or built");
    ReadLayers();
}

void MapSolids::ReadLayers() {
    for (const std::string& name : m_options.Layers)
        if (!m_map->FindLayer(name))
            Fail("TileCollider: the map has no layer \"{}\"; give the name of the layer that is solid", name);
    m_layers.clear();
    m_tiles.clear();
    m_overhang = Rect::Empty();
    const std::span<const MapLayer> layers = m_map->GetLayers();
    for (int index = 0; index < std::ssize(layers); ++index) {
        bool isChosen = m_options.Layers.empty() && layers[index].Kind == LayerKind::Tiles;
        bool isOneWay = false;
        for (std::optional<int> holder = index; holder; holder = FindGroup(layers, *holder)) {
            isChosen = isChosen || std::ranges::count(m_options.Layers, layers[*holder].Name) > 0;
            isOneWay = isOneWay || IsMarkedOneWay(layers[*holder]);
        }
        if (isChosen) AddLayer(index, isOneWay);
    }
    m_state = &MapState::Of(*m_map);
}

void MapSolids::AddLayer(int index, bool isOneWay) {
    const MapLayer& source = m_map->GetLayer(index);
    Layer& layer = m_layers.emplace_back(Layer{index, isOneWay, source.Kind == LayerKind::Tiles});
    const Matrix3x3 withoutOffset = Matrix3x3::Translation(-SumOffsets(m_map->GetLayers(), index));
    for (const MapObject& object : source.Objects) {
        if (!m_options.Class.empty() && object.Class != m_options.Class) continue;
        const Solid like{.Bounds = {}, .IsOneWay = isOneWay, .InMap = {.Layer = index, .ObjectId = object.Id}};
        CutObject(object, m_map->GetGrid(), withoutOffset, like, layer.Objects);
    }
    for (std::uint32_t i = 0; i < layer.Objects.size(); ++i) layer.ObjectBoxes.Set(i, layer.Objects[i].Bounds);
}

void MapSolids::CutNewTiles() {
    const TilePalette& palette = m_state->Cells.Palette;
    while (m_tiles.size() < palette.GetCount()) {
        const TilePalette::Entry& entry = palette[static_cast<PaletteIndex>(m_tiles.size())];
        std::vector<Solid> solids;
        if (entry.Tile != 0) CutTile(entry.Tile, solids);
        for (const Solid& solid : solids)
            if (!ToUpright(entry.Extent.Pixels).Contains(solid.Bounds)) m_overhang = m_overhang.Including(solid.Bounds);
        m_tiles.push_back(std::move(solids));
    }
}

void MapSolids::CutTile(TileId tile, std::vector<Solid>& out) {
    const TileDetails none;
    const TileDetails* found = m_map->FindDetails(tile);
    const TileDetails& details = found != nullptr ? *found : none;
    if (!m_options.Class.empty() && details.Class != m_options.Class) return;

    const Lattice& lattice = m_state->Cells.Layout;
    const Tileset& tileset = *m_map->FindTileset(tile);
    const Matrix3x3 cellFromTile = GetCellFromTile(lattice, tileset, tile);
    const Solid like{.Bounds = {}, .IsOneWay = IsMarkedOneWay(details), .InMap = {.Tile = tile}};
    if (m_options.Part == SolidPart::Shapes || (m_options.Part != SolidPart::Whole && !details.Shapes.empty())) {
        for (const MapObject& shape : details.Shapes) CutObject(shape, {}, cellFromTile, like, out);
    } else if (lattice.HasShiftedRows()) {
        m_cutter.AddPolygon(OutlineCell(lattice), {}, like, out);
    } else {
        const Region part = tileset.FindPixels(GetTileNumber(tileset, tile)).value().Part;
        m_cutter.AddPolygon(ToUpright({0, 0, part.Width, part.Height}).GetCorners(), cellFromTile, like, out);
    }
}

void MapSolids::CutObject(const MapObject& object, const MapGrid& grid, const Matrix3x3& placement, Solid like,
                          std::vector<Solid>& out) {
    like.IsOneWay = like.IsOneWay || IsMarkedOneWay(object);
    like.Owner = &m_owner;
    Path outline;
    const Matrix3x3 placed = placement * OutlineObject(grid, m_map->GetTilesets(), object, outline);
    const Rect box = outline.GetBounds();
    const Vector2D half = box.GetSize() / 2;
    const double radius = std::min(half.X, half.Y);
    switch (object.Shape) {
        case ObjectShape::Rectangle:
        case ObjectShape::Tile: m_cutter.AddPolygon(box.GetCorners(), placed, like, out); break;
        case ObjectShape::Ellipse: m_cutter.AddRounded(box, half, placed, like, out); break;
        case ObjectShape::Capsule: m_cutter.AddRounded(box, {radius, radius}, placed, like, out); break;
        case ObjectShape::Polygon: m_cutter.AddPolygon(object.Points, placed, like, out); break;
        case ObjectShape::Polyline:
            for (std::size_t i = 1; i < object.Points.size(); ++i)
                m_cutter.AddPolygon(std::span(object.Points).subspan(i - 1, 2), placed, like, out);
            break;
        case ObjectShape::Point:
        case ObjectShape::Text: break;
    }
}

bool MapSolids::Gather(const Rect& area, bool mayRefuse, std::vector<Solid>& out) {
    if (m_state != &MapState::Of(*m_map)) ReadLayers();
    CutNewTiles();
    for (const Layer& layer : m_layers) {
        if (layer.HasTiles && !GatherCells(layer, area, mayRefuse, out)) return false;
        if (layer.Objects.empty()) continue;
        const Vector2D offset = SumOffsets(m_state->Layers, layer.Index);
        layer.ObjectBoxes.Find(Shifted(area, -offset), m_found);
        if (mayRefuse && std::ssize(m_found) > FewToGather) return false;
        for (const auto& [bounds, index] : m_found)
            out.emplace_back(layer.Objects[index]).Bounds = Shifted(bounds, offset);
    }
    return true;
}

// A point leads to its slot, that to its page, and that to its cells. Each is found for all the points in turn.
void MapSolids::PrefetchCells(std::span<const Vector2D> points) {
    ROSTRUM_ASSERT(points.size() <= BurstLength);
    if (m_state != &MapState::Of(*m_map)) return;
    for (const Layer& layer : m_layers) {
        if (!layer.HasTiles) continue;
        CellStore& cells = m_state->Cells.Layers[layer.Index];
        const Vector2D offset = SumOffsets(m_state->Layers, layer.Index);
        std::array<Slot, BurstLength> slots;
        std::size_t count = 0;
        for (const Vector2D point : points) {
            const Vector2D inLayer = point - offset;
            if (!inLayer.IsFinite()) continue;
            const GridBox upTo = FindSlots(m_state->Cells.Layout, {inLayer, inLayer});
            const auto slot = MakeUnitBox(upTo.Right - 1, upTo.Bottom - 1).Intersection(cells.GetSlots()).As<int>();
            if (!slot.IsEmpty()) slots[count++] = {slot.Left, slot.Top};
        }
        std::array<const CellPage*, BurstLength> pages{};
        for (std::size_t i = 0; i < count; ++i) pages[i] = cells.FindPage(slots[i]);
        for (std::size_t i = 0; i < count; ++i) {
            if (pages[i] == nullptr) continue;
            const PaletteIndex* cell = &pages[i]->Rows[slots[i].Row & WithinPage][slots[i].Column & WithinPage];
            constexpr std::ptrdiff_t RowBytes = CellPage::Side * sizeof(PaletteIndex);
            for (const std::ptrdiff_t row : {-1, 0, 1}) PrefetchLine(cell, row * RowBytes);
        }
    }
}

bool MapSolids::GatherCells(const Layer& layer, const Rect& area, bool mayRefuse, std::vector<Solid>& out) {
    const Lattice& lattice = m_state->Cells.Layout;
    CellStore& cells = m_state->Cells.Layers[layer.Index];
    const Vector2D offset = SumOffsets(m_state->Layers, layer.Index);
    const Rect reach = Shifted(ToUpright(cells.GetExtent().Pixels).Including(m_overhang), offset);
    if (!reach.IsFinite()) return true;
    const GridBox slots =
        FindSlots(lattice, {area.Min - reach.Max, area.Max - reach.Min}).Intersection(cells.GetSlots());
    if (slots.IsEmpty()) return true;
    if (mayRefuse && slots.GetWidth() * slots.GetHeight() > FewToGather) return false;

    const Vector2D origin = lattice.GetOrigin() + offset;
    const Vector2D step = lattice.GetStep();
    const auto addCell = [&](Slot slot, PaletteIndex index) {
        const Vector2D corner{origin.X + step.X * static_cast<double>(lattice.GetStepsAcross(slot.Column, slot.Row)),
                              origin.Y - step.Y * slot.Row};
        const Cell cell = lattice.ToCell(slot);
        for (const Solid& part : m_tiles[index])
            out.push_back({Shifted(part.Bounds, corner),
                           part.TopNormal,
                           part.BottomNormal,
                           part.IsOneWay || layer.IsOneWay,
                           &m_owner,
                           {layer.Index, cell, part.InMap.Tile}});
    };
    const GridBox pages = Coarsen(slots, CellPage::Side);
    for (std::int64_t pageRow = pages.Top; pageRow < pages.Bottom; ++pageRow) {
        for (std::int64_t pageColumn = pages.Left; pageColumn < pages.Right; ++pageColumn) {
            const auto part = Refine(MakeUnitBox(pageColumn, pageRow), CellPage::Side).Intersection(slots).As<int>();
            const CellPage* page = cells.FindPage({part.Left, part.Top});
            if (page == nullptr) continue;
            // On a large map each row is a cache miss. Asked for together, they cost one wait.
            for (int row = part.Top; row < part.Bottom; ++row)
                Prefetch(&page->Rows[row & WithinPage][part.Left & WithinPage]);
            for (int row = part.Top; row < part.Bottom; ++row)
                for (int column = part.Left; column < part.Right; ++column)
                    if (const PaletteIndex index = page->Rows[row & WithinPage][column & WithinPage]; index != 0)
                        addCell({column, row}, index);
        }
    }
    return true;
}

}  // namespace rostrum
