// tinyobjloader reads the materials, but not the geometry. It takes a bad number for 0 without a word, loses the first
// vertex to a byte order mark, refuses a continued line, and blames the file's last line for an index out of range.
#include <algorithm>

#include "core/Fail.h"
#include "core/File.h"
#include "core/Words.h"
#include "files/obj/ObjModel.h"
#include "files/obj/Triangulate.h"

namespace rostrum {
namespace {

constexpr std::size_t MaxFaceCorners = 10'000;

class ObjParser {
public:
    ObjParser(const std::filesystem::path& file, std::vector<std::string>* warnings,
              std::vector<std::filesystem::path>& outFiles)
        : m_text(file), m_materials(file, warnings, outFiles) {}

    ObjModel Parse() && {
        while (m_text.NextStatement()) ReadStatement(m_text.GetKeyword());
        m_model.Materials.resize(m_materialIndices.size());
        for (const auto& [name, index] : m_materialIndices) m_model.Materials[index] = m_materials.Find(name);
        return std::move(m_model);
    }

private:
    void ReadStatement(std::string_view keyword) {
        if (keyword == "v") {
            ReadPosition();
        } else if (keyword == "vt") {
            const double u = m_text.TakeNumber();
            m_model.TexCoords.emplace_back(u, m_text.HasWord() ? m_text.TakeNumber() : 0);
        } else if (keyword == "vn") {
            m_model.Normals.push_back(TakeLeftHanded());
        } else if (keyword == "f") {
            ReadFace();
        } else if (keyword == "s") {
            const std::string_view group = m_text.TakeWord();
            m_smoothingGroup = group == "off" || group == "0" ? 0 : 1 + FindIndex(m_groupIndices, group);
        } else if (keyword == "usemtl") {
            m_material = FindIndex(m_materialIndices, m_text.GetRest());
        } else if (keyword == "mtllib") {
            m_materials.ReadLibraries(m_text);
        }
    }

    static std::uint32_t FindIndex(std::map<std::string, std::uint32_t>& indices, std::string_view name) {
        return indices.try_emplace(std::string(name), static_cast<std::uint32_t>(indices.size())).first->second;
    }

    Vector3D TakeLeftHanded() { return {m_text.TakeNumber(), m_text.TakeNumber(), 0 - m_text.TakeNumber()}; }

    /// After the place may come a weight, which only curves use, or a colour from 0 to 1 or from 0 to 255.
    void ReadPosition() {
        m_model.Positions.push_back(TakeLeftHanded());
        std::array<double, 3> extra{};
        std::size_t count = 0;
        while (count < 3 && m_text.HasWord()) extra[count++] = m_text.TakeNumber();
        const Vector3D rgb = Vector3D{extra[0], extra[1], extra[2]} / (std::ranges::max(extra) >= 2 ? 255 : 1);
        m_model.Tints.push_back(count == 3 ? ToObjColor(rgb) : colors::White);
    }

    void ReadFace() {
        std::vector<ObjCorner>& corners = m_model.Corners;
        const std::size_t first = corners.size();
        while (m_text.HasWord()) corners.push_back(ParseCorner(m_text.TakeWord()));
        const std::size_t count = corners.size() - first;
        if (count < 3 || count > MaxFaceCorners)
            m_text.Refuse(fmt::format("a face has {} corners, not 3 to {}; export the model again, triangulated", count,
                                      MaxFaceCorners));
        // Negating Z left the picture as it was, so what ran counter-clockwise still does. Our fronts run clockwise.
        std::ranges::reverse(std::span(corners).subspan(first + 1));

        ObjFace face{static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(count), m_material,
                     m_smoothingGroup};
        m_model.GetOutline(face, m_outline);
        face.Normal = GetPolygonNormal(m_outline);
        m_model.Faces.push_back(face);
    }

    /// position, position/texcoord, position//normal or position/texcoord/normal.
    [[nodiscard]] ObjCorner ParseCorner(std::string_view word) const {
        const auto split = [&] {
            const std::string_view part = word.substr(0, word.find('/'));
            word.remove_prefix(std::min(part.size() + 1, word.size()));
            return part;
        };
        const std::string_view position = split(), texCoord = split(), normal = word;
        return {ParseIndex(position, m_model.Positions.size(), "vertex"),
                texCoord.empty() ? 0 : ParseIndex(texCoord, m_model.TexCoords.size(), "texture coordinate"),
                normal.empty() ? 0 : ParseIndex(normal, m_model.Normals.size(), "normal")};
    }

    /// A negative index counts back from the end of the list so far.
    [[nodiscard]] std::uint32_t ParseIndex(std::string_view word, std::size_t listSize, std::string_view kind) const {
        const auto size = static_cast<std::int64_t>(listSize);
        std::int64_t index = ToNumber<std::int64_t>(word).value_or(0);
        if (index < 0) index += size;
        if (index < 1 || index >= size)
            m_text.Refuse(
                fmt::format("a face uses {} {}, but only {} come before it, counted from 1; export the model again",
                            kind, QuoteObjWord(word), size - 1));
        return static_cast<std::uint32_t>(index);
    }

    ObjText m_text;
    ObjMaterials m_materials;
    ObjModel m_model;
    std::map<std::string, std::uint32_t> m_materialIndices{{"", 0}};
    std::map<std::string, std::uint32_t> m_groupIndices{{"", 0}};
    std::uint32_t m_material = 0;
    std::uint32_t m_smoothingGroup = 1;  ///< Files that never say are mostly scans and sculptures, which are smooth.
    std::vector<Vector3D> m_outline;
};

}  // namespace

ObjModel ParseObj(const std::filesystem::path& file, std::vector<std::string>* warnings,
                  std::vector<std::filesystem::path>& outFiles) {
    ObjModel model = ObjParser(file, warnings, outFiles).Parse();
    if (model.Faces.empty())
        Fail("{}: has {} vertices and no faces; export the model as Wavefront OBJ, with polygons", ToUtf8(file),
             model.Positions.size() - 1);
    return model;
}

}  // namespace rostrum
