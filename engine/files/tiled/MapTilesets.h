#pragma once

#include <rostrum/tilemap/TileMap.h>

#include <unordered_map>

#include "files/tiled/Faults.h"
#include "files/tiled/Sources.h"

namespace rostrum::tiled {

/// Gives a map its tilesets, and says what the tile ids in its cells, objects and templates mean.
class MapTilesets {
public:
    /// Opens the tilesets that the <map> `root` names. They are not read yet.
    MapTilesets(const Element& root, TileMap& map, Sources& sources, Faults& faults);

    /// The <image>s of all the tilesets and of their tiles.
    [[nodiscard]] std::vector<Element> ListImages() const;
    /// Adds them to the map. What cannot be read gets a stand-in.
    void Read();

    /// A template numbers tiles from the firstgid of its own <tileset>, `reference`. Returns the map's id for `tile`.
    [[nodiscard]] TileId ConvertTemplateTile(TileId tile, const Element& reference);

    /// A checkered tile to put where the file names one that does not exist. 0 unless the reader keeps going.
    [[nodiscard]] TileId GetPlaceholder();

    /// True while the map itself refuses just the ids that IsSound does, and no id can lead to a stand-in.
    [[nodiscard]] bool AreAllSound() const {
        return !m_faults.HasStandIns() && m_map.GetTilesets().size() == m_ownCount;
    }
    /// Whether an id from the map's own file names a tile, and all the frames of that tile exist.
    [[nodiscard]] bool IsSound(TileId tile);
    /// Throws the Error that says why not, if not.
    void CheckSound(TileId tile) const;
    /// Notes that a sound tile can be seen, so that any fault in its pixels counts.
    void NoteShown(TileId tile);

private:
    struct Reference {
        Element Source;                             ///< The <tileset> in the map.
        Element Root = {};                          ///< The one that has the tiles, unless it cannot be opened.
        std::shared_ptr<const Image> StandIn = {};  ///< In that case.
        std::filesystem::path File = {};  ///< As Sources::Identify names it. Empty if the map itself has the tiles.
        std::shared_ptr<const SharedTileset> Known = {};  ///< If another map has read that file, it is not opened.
    };
    struct Verdict {
        std::optional<bool> Sound;
        bool Shown = false;
    };

    [[nodiscard]] std::span<const Tileset> GetOwnTilesets() const { return m_map.GetTilesets().first(m_ownCount); }
    /// Hands a sound tileset from a file of its own on to other maps.
    [[nodiscard]] Tileset ReadOrRecall(const Reference& reference);
    /// These add a tileset after all the others, and return its first id.
    TileId Append(const Element& root);
    TileId Append(Tileset tileset);

    TileMap& m_map;
    Sources& m_sources;
    Faults& m_faults;
    std::multimap<TileId, Reference> m_references;          ///< By first id.
    std::size_t m_ownCount = 0;                             ///< The tilesets after these came with templates.
    std::map<std::filesystem::path, TileId> m_firstIds;     ///< By the file that holds the tileset.
    std::map<const Document*, Element> m_templateTilesets;  ///< By the template that uses it.
    std::map<const Document*, TileId> m_appendedFirstIds;
    std::optional<TileId> m_placeholder;
    std::unordered_map<TileId, Verdict> m_verdicts;
};

}  // namespace rostrum::tiled
