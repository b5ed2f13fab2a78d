// Whole pictures against Mesa's software OpenGL, which is right-handed and is given the OBJ file as it stands.
#ifdef ROSTRUM_HAS_OSMESA
#include <GL/osmesa.h>
#include <fmt/format.h>
#include <rostrum/image/ImageFile.h>
#include <rostrum/mesh/MeshBatch.h>
#include <rostrum/mesh/ObjFile.h>
#include <rostrum/render/Renderer.h>

#include <fstream>
#include <glm/ext/matrix_clip_space.hpp>
#include <glm/ext/matrix_transform.hpp>
#include <glm/gtc/type_ptr.hpp>
#include <sstream>

#include "support/Support.h"

// OSMesa keeps its frame buffers in a list of its own, and has no call that frees them.
extern "C" const char* __lsan_default_suppressions() { return "leak:libOSMesa"; }

namespace rostrum::test {
namespace {

constexpr Viewport MesaScreen{640, 480};

/// OpenGL's fixed pipeline, drawing into an image.
class Mesa {
public:
    Mesa() {
        OSMesaMakeCurrent(m_context, m_image.GetPixels().data(), GL_UNSIGNED_BYTE, MesaScreen.Width, MesaScreen.Height);
        OSMesaPixelStore(OSMESA_Y_UP, 0);
        for (const GLenum feature : {GL_DEPTH_TEST, GL_CULL_FACE, GL_TEXTURE_2D, GL_LIGHT0, GL_NORMALIZE})
            glEnable(feature);
        glClearColor(0, 0, 0, 1);
    }
    ~Mesa() { OSMesaDestroyContext(m_context); }
    Mesa(const Mesa&) = delete;
    Mesa& operator=(const Mesa&) = delete;

    static void SetTexture(const Image& image) {
        std::vector<Pixel> bottomUp;
        for (int y = image.GetHeight(); y-- > 0;)
            bottomUp.insert(bottomUp.end(), image.GetRow(y).begin(), image.GetRow(y).end());
        glTexParameteri(GL_TEXTURE_2D, GL_GENERATE_MIPMAP, GL_TRUE);
        glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR_MIPMAP_NEAREST);
        glTexParameterf(GL_TEXTURE_2D, GL_TEXTURE_LOD_BIAS, -0.5F);  // OpenGL rounds the level, and we round it down
        glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA, image.GetWidth(), image.GetHeight(), 0, GL_BGRA, GL_UNSIGNED_BYTE,
                     bottomUp.data());
    }

    /// Rostrum's default lens and light. Z is negated on the way in.
    static void Begin(Vector3D eye, Vector3D target) {
        glClear(GL_COLOR_BUFFER_BIT | GL_DEPTH_BUFFER_BIT);
        glMatrixMode(GL_PROJECTION);
        glLoadMatrixd(glm::value_ptr(glm::perspectiveRH_NO(glm::radians(60.0), 4.0 / 3, 0.1, 1000.0)));
        glMatrixMode(GL_MODELVIEW);
        glLoadMatrixd(glm::value_ptr(
            glm::lookAtRH(glm::dvec3(eye.X, eye.Y, -eye.Z), {target.X, target.Y, -target.Z}, {0.0, 1.0, 0.0})));
        glEnable(GL_LIGHTING);
        glLightfv(GL_LIGHT0, GL_POSITION, glm::value_ptr(glm::vec4(-0.4F, 0.8F, 0.45F, 0)));
        glLightfv(GL_LIGHT0, GL_DIFFUSE, glm::value_ptr(glm::vec4(175.0F / 255)));
        glLightModelfv(GL_LIGHT_MODEL_AMBIENT, glm::value_ptr(glm::vec4(80.0F / 255)));
        glMaterialfv(GL_FRONT, GL_AMBIENT_AND_DIFFUSE, glm::value_ptr(glm::vec4(1)));
        glBegin(GL_TRIANGLES);
    }

    const Image& End() {
        glEnd();
        glFinish();
        return m_image;
    }

private:
    Image m_image{MesaScreen.Width, MesaScreen.Height};
    OSMesaContext m_context = OSMesaCreateContextExt(OSMESA_BGRA, 24, 0, 0, nullptr);
};

/// An OBJ file of triangles with texture coordinates, read without Rostrum. Its normals are means by area.
class PlainModel {
public:
    explicit PlainModel(const std::filesystem::path& file) {
        std::ifstream stream(file);
        for (std::string line; std::getline(stream, line);) {
            std::ranges::replace(line, '/', ' ');
            std::istringstream words(line);
            std::string keyword;
            glm::vec3 numbers(0);
            words >> keyword;
            if (keyword == "f") {
                for (Corner corner{}; words >> corner.Position >> corner.TexCoord;) m_corners.push_back(corner);
            } else if (keyword == "v" || keyword == "vt") {
                words >> numbers.x >> numbers.y >> numbers.z;
                (keyword == "v" ? m_positions : m_texCoords).push_back(numbers);
            }
        }
        m_normals.assign(m_positions.size(), glm::vec3(0));
        for (std::size_t i = 0; i < m_corners.size(); ++i) {
            const auto at = [&](std::size_t which) { return m_positions[m_corners[i / 3 * 3 + which].Position]; };
            m_normals[m_corners[i].Position] += glm::cross(at(1) - at(0), at(2) - at(0));
        }
    }

    void SendToMesa() const {
        for (const Corner corner : m_corners) {
            glNormal3fv(glm::value_ptr(m_normals[corner.Position]));
            glTexCoord2fv(glm::value_ptr(m_texCoords[corner.TexCoord]));
            glVertex3fv(glm::value_ptr(m_positions[corner.Position]));
        }
    }

private:
    struct Corner {
        std::size_t Position, TexCoord;
    };

    std::vector<glm::vec3> m_positions{1}, m_texCoords{1}, m_normals;  // counted from 1
    std::vector<Corner> m_corners;
};

/// A wavy ring, which hides parts of itself from every side.
std::string MakeRingObj() {
    constexpr int Columns = 72, Rows = 24;
    std::string vertices, faces;
    for (int column = 0; column <= Columns; ++column)
        for (int row = 0; row <= Rows; ++row) {
            vertices += fmt::format("vt {} {}\n", 1.0 * column / Columns, 1.0 * row / Rows);
            if (column == Columns || row == Rows) continue;
            const double degrees = 360.0 * column / Columns;
            const Vector2D tube = 0.2 * Vector2D::FromAngle(360.0 * row / Rows);
            const Vector2D ground = (0.7 + tube.X) * Vector2D::FromAngle(degrees);
            const double wave = 0.15 * Vector2D::FromAngle(3 * degrees).X;
            vertices += fmt::format("v {:.5f} {:.5f} {:.5f}\n", ground.X, tube.Y + wave, ground.Y);

            const auto corner = [&](int right, int up) {
                return fmt::format("{}/{}", (column + right) % Columns * Rows + (row + up) % Rows + 1,
                                   (column + right) * (Rows + 1) + row + up + 1);
            };
            faces +=
                fmt::format("f {0} {1} {2}\nf {0} {2} {3}\n", corner(0, 0), corner(0, 1), corner(1, 1), corner(1, 0));
        }
    return vertices + faces;
}

void ExpectAgreementWithMesa(const std::filesystem::path& file, const Image& skin) {
    const PlainModel model(file);
    Mesa mesa;
    Mesa::SetTexture(skin);
    MeshBatch batch;
    batch.Add(ReadObj(file));
    // The last eye is so close that the near plane cuts the model.
    for (const Vector3D eye : {Vector3D{1.5, 0.8, 1.2}, {-1.2, 1.4, -1.5}, {3, -1, 3}, {0.45, 0.1, -0.2}}) {
        const Vector3D target{0, 0.1, 0.1};
        Mesa::Begin(eye, target);
        model.SendToMesa();
        Canvas canvas(MesaScreen);
        canvas.Clear(colors::Black);
        batch.Draw(canvas, Camera3D::LookingAt(eye, target));
        const Image ours = Renderer().Render(canvas);
        const Image& theirs = mesa.End();
        EXPECT_NE(theirs, Image(MesaScreen.Width, MesaScreen.Height, colors::Black));
        EXPECT_TRUE(IsNear(ours, theirs, 1, 0.002)) << eye.X;
        EXPECT_TRUE(IsNear(ours, theirs, 40, 0.0002)) << eye.X;
    }
}

TEST(MeshBatch, ARingAgreesWithMesa) {
    const ScratchFolder folder;
    Image skin(256, 256);
    for (int y = 0; y < 256; ++y)
        for (int x = 0; x < 256; ++x)
            skin.SetPixel(x, y, Color::FromHsv(360.0 * x / 256, 0.5 + 0.4 * Vector2D::FromAngle(360.0 * y / 256).Y, 1));
    WritePng(skin, folder.GetPath() / "skin.png");
    folder.Write("ring.mtl", "newmtl skin\nmap_Kd skin.png\n");
    ExpectAgreementWithMesa(folder.Write("ring.obj", "mtllib ring.mtl\nusemtl skin\n" + MakeRingObj()), skin);
}

TEST(MeshBatch, SpotAgreesWithMesa) {
    SKIP_WITHOUT_DATA();
    const std::filesystem::path folder = GetDataFolder() / "meshes/spot";
    ExpectAgreementWithMesa(folder / "spot_triangulated.obj", ReadImage(folder / "spot_texture.png"));
}

}  // namespace
}  // namespace rostrum::test
#endif
