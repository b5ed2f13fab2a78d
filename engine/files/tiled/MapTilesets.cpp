#include "files/tiled/MapTilesets.h"

#include <set>
#include <utility>

#include "files/tiled/ReadTileset.h"
#include "tilemap/TileArt.h"

namespace rostrum::tiled {
namespace {

/// The ids that are left to a tileset whose size is unknown.
constexpr TileId IdsForMissingTileset = 1 << 20;

/// The markers of automapping rules are part of the editor, and no file.
bool IsBuiltIntoTiled(std::string_view source) {
    return source == ":/automap-tiles.tsx" || source == "qrc:/automap-tiles.tsx";
}

std::int64_t CountTilesetPixels(const Tileset& tileset) {
    std::set<const Image*> pictures{tileset.Sheet.get()};
    for (const auto& [number, tile] : tileset.Details) pictures.insert(tile.Picture.get());
    std::int64_t pixels = 0;
    for (const Image* picture : pictures) pixels += picture != nullptr ? std::ssize(picture->GetPixels()) : 0;
    return pixels;
}

}  // namespace

MapTilesets::MapTilesets(const Element& root, TileMap& map, Sources& sources, Faults& faults)
    : m_map(map), m_sources(sources), m_faults(faults) {
    for (const Element& source : root.GetChildren("tileset")) {
        Reference& reference = m_references.emplace(ReadFirstId(source), Reference{source})->second;
        if (IsBuiltIntoTiled(source.GetText("source"))) {
            faults.Add(source.Describe(":/automap-tiles.tsx is built into Tiled, so its markers are not drawn"), false);
            reference.StandIn = std::make_shared<Image>(1, 1);
            continue;
        }
        try {
            if (const std::string_view name = source.GetText("source"); !name.empty()) {
                reference.File = sources.Identify(sources.Resolve(source, name));
                reference.Known = sources.GetShared().FindTileset(reference.File);
            }
            if (!reference.Known) reference.Root = OpenTileset(source, sources);
        } catch (const Error& error) {
            reference.StandIn = faults.MakeStandIn(error.what());
        }
    }
}

std::vector<Element> MapTilesets::ListImages() const {
    std::vector<Element> images;
    for (const auto& [firstId, reference] : m_references) {
        images.push_back(reference.Root.GetChild("image"));
        for (const Element& tile : reference.Root.GetChildren("tile")) images.push_back(tile.GetChild("image"));
    }
    return images;
}

Tileset MapTilesets::ReadOrRecall(const Reference& reference) {
    if (reference.Known) {
        m_sources.CountPixels(reference.Source, reference.Known->Pixels);
        return reference.Known->Tiles;
    }
    const std::size_t faultsBefore = m_faults.GetCount();
    Tileset tileset = ReadTileset(reference.Root, m_sources, m_faults);
    if (reference.File.empty() || m_faults.GetCount() > faultsBefore) return tileset;
    tileset.Details.Share();
    return m_sources.GetShared().AddTileset(reference.File, {tileset, CountTilesetPixels(tileset)})->Tiles;
}

void MapTilesets::Read() {
    for (auto& [firstId, reference] : m_references) {
        if (reference.Root || reference.Known) {
            try {
                Tileset tileset = ReadOrRecall(reference);
                tileset.FirstId = firstId;
                const Element& place = reference.Root ? reference.Root : reference.Source;
                m_firstIds[reference.File] = place.Blame([&] { return m_map.AddTileset(std::move(tileset)); });
                continue;
            } catch (const Error& error) {
                reference.StandIn = m_faults.MakeStandIn(error.what());
            }
        }
        m_map.AddTileset(
            {.Name = std::string(reference.Source.GetText(reference.Source.Has("name") ? "name" : "source")),
             .FirstId = firstId,
             .StandIn = reference.StandIn});
    }
    m_ownCount = m_map.GetTilesets().size();
}

TileId MapTilesets::Append(const Element& root) {
    if (const auto known = m_appendedFirstIds.find(&root.GetDocument()); known != m_appendedFirstIds.end())
        return known->second;
    Tileset tileset = ReadTileset(root, m_sources, m_faults);
    return m_appendedFirstIds[&root.GetDocument()] = root.Blame([&] { return Append(std::move(tileset)); });
}

TileId MapTilesets::Append(Tileset tileset) {
    const std::span<const Tileset> others = m_map.GetTilesets();
    if (!others.empty() && others.back().StandIn) tileset.FirstId = others.back().FirstId + IdsForMissingTileset;
    return m_map.AddTileset(std::move(tileset));
}

TileId MapTilesets::GetPlaceholder() {
    if (m_placeholder) return *m_placeholder;
    m_placeholder = 0;
    if (const std::shared_ptr<const Image> checks = m_faults.MakePlaceholder())
        m_faults.Try(false, [&] { m_placeholder = Append(Tileset{.Name = "(missing)", .StandIn = checks}); });
    return *m_placeholder;
}

TileId MapTilesets::ConvertTemplateTile(TileId tile, const Element& reference) {
    Element& root = m_templateTilesets[&reference.GetDocument()];
    if (!root) root = OpenTileset(reference, m_sources);
    const TileId unflipped = tile & ~flips::All;
    const TileId number = unflipped - ReadFirstId(reference);
    const auto reachesIt = [&](TileId firstId) {
        const Tileset* tileset = firstId + number <= MaxTileId ? m_map.FindTileset(firstId + number) : nullptr;
        return tileset != nullptr && tileset->FirstId == firstId;
    };

    // The map may lack the tileset. Or the tileset has grown since the map was saved, so that the ids of its new tiles
    // belong to the next one. Either way it is added at the end, where it has all the ids that it needs.
    const auto inMap = reference.GetText("source").empty()
                           ? m_firstIds.end()
                           : m_firstIds.find(m_sources.Identify(root.GetDocument().GetFile()));
    const TileId firstId = inMap != m_firstIds.end() && reachesIt(inMap->second) ? inMap->second : Append(root);
    if (!reachesIt(firstId)) reference.Fail("the template's tile {} is not in its tileset; choose another", unflipped);
    return (firstId + number) | (tile & flips::All);
}

void MapTilesets::CheckSound(TileId tile) const { static_cast<void>(TileArt(GetOwnTilesets(), tile)); }

bool MapTilesets::IsSound(TileId tile) {
    const TileId unflipped = tile & ~flips::All;
    if (const auto known = m_verdicts.find(unflipped); known != m_verdicts.end() && known->second.Sound)
        return *known->second.Sound;
    if (FindTilesetOf(GetOwnTilesets(), tile) == nullptr) return false;  // not kept: there may be any number of these
    std::optional<bool>& sound = m_verdicts[unflipped].Sound;
    try {
        CheckSound(tile);
        sound = true;
    } catch (const Error&) {
        sound = false;
    }
    return *sound;
}

void MapTilesets::NoteShown(TileId tile) {
    if (std::exchange(m_verdicts[tile & ~flips::All].Shown, true)) return;
    const TileArt art(m_map.GetTilesets(), tile);
    const Tileset& tileset = m_map.GetTilesets()[art.TilesetIndex];
    m_faults.NoteShown(tileset.FindPixels(GetTileNumber(tileset, tile))->Picture);  // it gives the frames their size
    for (const TileSource& frame : art.Frames) m_faults.NoteShown(frame.Picture);
}

}  // namespace rostrum::tiled
