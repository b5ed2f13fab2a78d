#pragma once

#include <rostrum/core/ReadOptions.h>
#include <rostrum/image/Image.h>

#include <map>
#include <memory>

#include "files/tiled/Document.h"
#include "files/tiled/SharedFiles.h"

namespace rostrum::tiled {

/// By its extension.
[[nodiscard]] bool IsMapFile(const std::filesystem::path& file);
/// The size that an <image> claims to have, or zero.
[[nodiscard]] Vector2D GetStatedSize(const Element& image);

/// The files that one map is made of. Each is read once, and together they are held to the limits.
class Sources {
public:
    /// Every file is added to the options' Files before it is read.
    Sources(const ReadOptions& options, SharedFiles& shared) : m_options(options), m_shared(shared) {}

    [[nodiscard]] const ReadOptions& GetOptions() const { return m_options; }
    [[nodiscard]] SharedFiles& GetShared() const { return m_shared; }
    /// Whether the map that is being read is only an image inside another.
    [[nodiscard]] bool IsReadingInnerMap() const { return !m_mapsBeingRendered.empty(); }

    /// The file that `reference`, a path or a file: URL, means when it is written in `referrer`'s document.
    [[nodiscard]] std::filesystem::path Resolve(const Element& referrer, std::string_view reference) const;

    /// One name for all the ways to reach a file.
    [[nodiscard]] const std::filesystem::path& Identify(const std::filesystem::path& file);

    [[nodiscard]] Element OpenWorld(const std::filesystem::path& file) { return Open(file, "world"); }
    [[nodiscard]] Element OpenMap(const std::filesystem::path& file) { return Open(file, "map"); }
    /// The root of the tileset or template that an attribute of `referrer` names.
    [[nodiscard]] Element Open(const Element& referrer, const char* key, const char* kind);

    /// Decodes the files of these <image>s on several threads. ReadPicture takes them, and reports any error.
    void DecodeAhead(std::span<const Element> images);
    /// The pixels of an <image>, embedded or in a file, with its colour key applied. Null if there are none.
    [[nodiscard]] std::shared_ptr<const Image> ReadPicture(const Element& image);

    /// Count a copy of some pixels, or of what a template or a tile says, towards its limit.
    void CountPixels(const Element& place, std::int64_t pixels);
    void CountReuse(const Element& place, std::size_t bytes);

private:
    [[nodiscard]] Element Open(const std::filesystem::path& file, const char* kind);
    /// Calls `read`, and blames `referrer` for an Error. A file that has failed is not tried again: it throws the same.
    template <class Read>
    auto ReadOrRecall(const Element& referrer, const std::filesystem::path& file, const char* kind, const Read& read);

    [[nodiscard]] std::optional<std::filesystem::path> FindImageFile(const Element& image) const;
    [[nodiscard]] std::string ReadBytes(const std::filesystem::path& file);
    /// It may be called on any thread.
    [[nodiscard]] std::shared_ptr<const Image> ReadImageFile(const std::filesystem::path& file,
                                                             const std::filesystem::path& identity, Pixel key);
    /// Tiled takes a map wherever it takes an image, and uses its whole picture.
    [[nodiscard]] Image RenderMapFile(const std::filesystem::path& file);

    const ReadOptions& m_options;
    SharedFiles& m_shared;
    std::map<std::filesystem::path::string_type, std::filesystem::path> m_identities;
    std::map<std::filesystem::path, Document> m_documents;
    std::map<std::pair<std::filesystem::path, Pixel>, std::shared_ptr<const Image>> m_pictures;
    std::map<std::pair<std::filesystem::path, std::string>, std::string> m_failures;  ///< By file and kind.
    std::vector<std::filesystem::path> m_mapsBeingRendered;
    std::int64_t m_pixels = 0;
    std::size_t m_reusedBytes = 0;
};

}  // namespace rostrum::tiled
