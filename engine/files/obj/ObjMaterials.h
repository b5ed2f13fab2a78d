// The materials of one OBJ file, from its MTL files.
#pragma once

#include <rostrum/math/Vector3D.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "files/obj/ObjTextures.h"

namespace rostrum {

struct ObjMaterial {
    Color Tint = colors::White;
    Texture Picture = {};
    Vector2D TexScale{1, 1};  ///< Texture coordinates are multiplied by this, and then moved by TexOffset.
    Vector2D TexOffset = {};
};

/// From channels that run from 0 to 1.
[[nodiscard]] Color ToObjColor(Vector3D rgb);

class ObjMaterials {
public:
    ObjMaterials(std::filesystem::path objFile, ObjSources& sources)
        : m_objFile(std::move(objFile)), m_sources(sources), m_textures(sources) {}

    /// Reads the files that an mtllib statement names.
    void ReadLibraries(ObjText& statement);

    /// Reads a material's pictures, and reports its faults. `place` is where the model first uses it.
    [[nodiscard]] ObjMaterial Find(const std::string& name, const std::string& place);

private:
    /// What a library says of one material.
    struct Definition {
        void Read(ObjText& statement, const std::filesystem::path& library);
        [[nodiscard]] double GetOpacity() const;

        Vector3D Diffuse{1, 1, 1};
        std::optional<double> Dissolve;      ///< d
        std::optional<double> Transparency;  ///< Tr
        std::optional<ObjTextureMap> ColorMap;
        std::optional<ObjTextureMap> Mask;
        std::vector<ObjFault> Faults;  ///< They matter only if a face uses the material.
    };

    void ReadLibrary(std::string_view reference);

    std::filesystem::path m_objFile;
    ObjSources& m_sources;
    ObjTextures m_textures;
    std::set<std::filesystem::path> m_libraries;
    bool m_lostLibrary = false;
    std::map<std::string, Definition> m_definitions;
};

}  // namespace rostrum
