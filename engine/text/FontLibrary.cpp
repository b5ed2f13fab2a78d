#include "text/FontLibrary.h"

#include <new>

namespace rostrum {

SystemFonts& FontLibrary::GetSystemFonts() {
    if (!m_system) m_system = OpenSystemFonts();
    return *m_system;
}

Face& FontLibrary::Open(const FaceSource& source) {
    for (Face& face : m_faces)
        if (face.GetSource() == source) return face;
    return Adopt(source, {});
}

Face& FontLibrary::Adopt(FaceSource source, std::string bytes) {
    if (!m_freeType) {
        FT_Library library = nullptr;
        if (FT_Init_FreeType(&library) != 0) throw std::bad_alloc();
        m_freeType.reset(library);
    }
    return m_faces.emplace_back(m_freeType.get(), std::move(source), std::move(bytes));
}

}  // namespace rostrum
