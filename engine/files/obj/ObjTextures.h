// The pictures of an OBJ file's materials.
#pragma once

#include <rostrum/image/Texture.h>

#include <map>
#include <optional>
#include <tuple>
#include <vector>

#include "files/obj/ObjText.h"

namespace rostrum {

/// A statement of an MTL file that names a picture.
struct ObjTextureMap {
    /// Reads its arguments. Options that would change the picture, and are not applied, add to `outFaults`.
    ObjTextureMap(ObjText& statement, std::filesystem::path library, std::vector<ObjFault>& outFaults);

    std::filesystem::path Library;
    std::string Reference;  ///< The picture's file, as the library names it.
    std::string Place;
    Vector2D Scale{1, 1};  ///< Texture coordinates are multiplied by this, and then moved by Offset.
    Vector2D Offset;
    char Channel = 0;  ///< What a mask is taken from: r, g, b, m (alpha) or l (brightness). 0 if it does not say.
};

class ObjTextures {
public:
    explicit ObjTextures(ObjSources& sources) : m_sources(sources) {}

    /// The picture `color`, with its opacity multiplied by `mask`. Either may be absent, or be reported as unreadable.
    /// Materials that name the same pictures share one texture.
    [[nodiscard]] Texture Find(const std::optional<ObjTextureMap>& color, const std::optional<ObjTextureMap>& mask);
    /// Whether Find was able to read this picture.
    [[nodiscard]] bool WasRead(const std::optional<ObjTextureMap>& map) const;

private:
    [[nodiscard]] Image ReadPicture(const std::optional<ObjTextureMap>& map);

    ObjSources& m_sources;
    std::map<std::filesystem::path, bool> m_readable;
    std::map<std::tuple<std::filesystem::path, std::filesystem::path, char>, Texture> m_textures;
};

}  // namespace rostrum
