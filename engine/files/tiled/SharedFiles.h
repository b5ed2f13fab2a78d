// The images and tilesets that the maps of a world have in common. Each is decoded once, whichever thread needs it
// first.
//
// An image can be found for as long as any map holds it. Besides, those that were used lately are kept alive here, or a
// world that drops each map after drawing its thumbnail would decode them again every time.
#pragma once

#include <rostrum/tilemap/Tileset.h>

#include <filesystem>
#include <functional>
#include <mutex>

#include "tilemap/TileArt.h"

namespace rostrum::tiled {

struct SharedTileset {
    Tileset Tiles;
    std::int64_t Pixels = 0;  ///< Of its images.
};

/// Any number of threads may use it at once. A file is named as Sources::Identify names it.
class SharedFiles {
public:
    /// Calls `decode` unless the picture is at hand. An Error from that is thrown again at each later call.
    [[nodiscard]] std::shared_ptr<const Image> GetPicture(const std::filesystem::path& file, Pixel colorKey,
                                                          const std::function<Image()>& decode);
    /// What an image layer or a tile object is drawn from.
    [[nodiscard]] Texture GetTexture(const TileSource& pixels);
    /// Null if it is not at hand.
    [[nodiscard]] std::shared_ptr<const SharedTileset> FindTileset(const std::filesystem::path& file);
    /// Returns the one to use, which is that of another thread if that was quicker.
    [[nodiscard]] std::shared_ptr<const SharedTileset> AddTileset(const std::filesystem::path& file,
                                                                  SharedTileset tileset);

    /// Call it before each map. It lets go of what has long been unused, if much is kept.
    void StartMap();

    /// The user's ReadFile is called on one thread at a time, under this.
    [[nodiscard]] std::mutex& GetReadingMutex() { return m_reading; }

private:
    struct PictureSlot {
        std::mutex Decoding;
        std::weak_ptr<const Image> Picture;
        std::string Failure;
    };
    struct SharedTexture {
        std::shared_ptr<const Image> Source;  ///< Held, so that no other image gets its address.
        Texture Picture;
    };
    struct Kept {
        std::size_t Bytes = 0;
        std::int64_t LastMap = 0;
    };

    /// The caller holds m_mutex.
    void Keep(std::shared_ptr<const void> thing, std::size_t bytes);

    std::mutex m_reading;
    std::mutex m_mutex;  ///< Guards all below, but not what is in a slot.
    std::map<std::pair<std::filesystem::path, Pixel>, PictureSlot> m_pictures;
    std::map<std::filesystem::path, std::weak_ptr<const SharedTileset>> m_tilesets;
    std::map<TileSourceKey, std::weak_ptr<const SharedTexture>> m_textures;
    std::map<std::shared_ptr<const void>, Kept> m_kept;
    std::size_t m_keptBytes = 0;
    std::int64_t m_maps = 0;
};

}  // namespace rostrum::tiled
