#pragma once

#include <rostrum/image/Texture.h>
#include <rostrum/math/Vector3D.h>

#include <map>
#include <set>
#include <string>
#include <vector>

#include "files/obj/ObjText.h"

namespace rostrum {

struct ObjMaterial {
    Color Tint = colors::White;
    Texture Picture;
    Vector2D TexScale{1, 1};  ///< Texture coordinates are multiplied by this, and then moved by TexOffset.
    Vector2D TexOffset;
};

/// From channels that run from 0 to 1.
[[nodiscard]] Color ToObjColor(Vector3D rgb);

/// The materials of one OBJ file. What cannot be read is added to `warnings`, or thrown if that is null.
class ObjMaterials {
public:
    /// Every file is added to `outFiles` before it is read.
    ObjMaterials(std::filesystem::path objFile, std::vector<std::string>* warnings,
                 std::vector<std::filesystem::path>& outFiles)
        : m_objFile(std::move(objFile)), m_warnings(warnings), m_files(outFiles) {}

    /// Reads the files that an mtllib statement names.
    void ReadLibraries(ObjText& statement);

    /// Reads its texture, if it has one. Exporters use names that they never define, such as "None": those are plain.
    [[nodiscard]] ObjMaterial Find(const std::string& name);

private:
    struct Entry {
        ObjMaterial Material;
        std::filesystem::path PictureFile;
    };

    void ReadLibrary(const std::filesystem::path& file);
    template <class Action>
    void Attempt(const Action& action);

    std::filesystem::path m_objFile;
    std::vector<std::string>* m_warnings;
    std::vector<std::filesystem::path>& m_files;
    std::set<std::filesystem::path> m_libraries;
    std::map<std::string, Entry> m_entries;
    std::map<std::filesystem::path, Texture> m_pictures;
};

}  // namespace rostrum
