#pragma once

#include <rostrum/core/ReadOptions.h>
#include <rostrum/image/Image.h>

#include <map>
#include <memory>
#include <mutex>

#include "files/tiled/Document.h"

namespace rostrum::tiled {

/// The files that one map is made of. Each is read once, and together they are held to the limits.
class Sources {
public:
    /// Every file is added to the options' Files before it is read.
    explicit Sources(const ReadOptions& options) : m_options(options) {}

    [[nodiscard]] Element OpenMap(const std::filesystem::path& file) { return Open(file, "map"); }
    /// The root of the tileset or template that an attribute of `referrer` names.
    [[nodiscard]] Element Open(const Element& referrer, const char* key, const char* kind);

    /// Decodes the files of these <image>s on several threads. ReadPicture takes them, and reports any error.
    void DecodeAhead(std::span<const Element> images);
    /// The pixels of an <image>, embedded or in a file, with its colour key applied. Null if there are none.
    [[nodiscard]] std::shared_ptr<const Image> ReadPicture(const Element& image);
    /// Counts a copy of some pixels towards the limit.
    void CountPixels(const Element& place, std::int64_t pixels);

private:
    [[nodiscard]] Element Open(const std::filesystem::path& file, const char* kind);
    /// One name for all the ways to reach a file.
    [[nodiscard]] const std::filesystem::path& Identify(const std::filesystem::path& file);
    [[nodiscard]] std::string ReadBytes(const std::filesystem::path& file);
    [[nodiscard]] Image ReadImageFile(const std::filesystem::path& file);

    const ReadOptions& m_options;
    std::mutex m_reading;  ///< The user's ReadFile is called on one thread at a time.
    std::map<std::filesystem::path::string_type, std::filesystem::path> m_identities;
    std::map<std::filesystem::path, Document> m_documents;
    std::map<std::pair<std::filesystem::path, Pixel>, std::shared_ptr<const Image>> m_pictures;
    std::map<std::filesystem::path, Image> m_decodedAhead;
    std::int64_t m_pixels = 0;
    std::size_t m_reusedBytes = 0;
};

}  // namespace rostrum::tiled
