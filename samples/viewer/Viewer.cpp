#include "Viewer.h"

#include <rostrum/image/ImageFile.h>
#include <rostrum/tilemap/TileWorld.h>

#include <utility>

#include "Text.h"
#include "Tour.h"

namespace rostrum::viewer {
namespace {

constexpr Viewport DefaultWindowSize{1280, 720};
#ifdef __EMSCRIPTEN__
constexpr bool EscapeQuits = false;  // a page would be left empty
#else
constexpr bool EscapeQuits = true;
#endif

std::string MakeTitle(const std::filesystem::path& file) {
    return fmt::format("Rostrum{}{} (H for help)", file.empty() ? "" : ": ", MakePrintable(ToText(file.filename())));
}

/// A window cannot be seen through, so a translucent background lies on slate.
Color MakeOpaque(Color background) { return Mix(colors::Slate, background.WithAlpha(255), background.A / 255.0); }

/// A link that leads nowhere takes a name too, since writing would follow it.
std::string FindFreePictureName() {
    for (int number = 1;; ++number) {
        std::string name = fmt::format("rostrum-{:03}.png", number);
        std::error_code missing;
        if (!std::filesystem::exists(std::filesystem::symlink_status(name, missing))) return name;
    }
}

/// With no display, the pictures must be the same on every run, so nothing is left to be read later.
DrawStyle ChooseStyle(const Options& options) {
    DrawStyle style = options.Style;
    style.Complete = options.Desktop.Frames > 0 || !options.Desktop.Screenshot.empty();
    return style;
}

/// Of several files that are dropped together, a world says most, and then a map.
std::filesystem::path ChooseDropped(std::span<const std::string> files) {
    for (const std::string_view extension : {".world", ".tmx", ".tmj"})
        for (const std::string& file : files)
            if (GetLowerCaseExtension(ToPath(file)) == extension) return ToPath(file);
    return ToPath(files.front());
}

std::vector<Row> ListFaults(std::span<const std::string> faults) {
    std::vector<Row> rows;
    if (!faults.empty()) rows.push_back({0, Count(std::ssize(faults), "fault"), "(X hides this list)"});
    for (const std::string& fault : faults) rows.push_back({0, "", fault});
    return rows;
}

}  // namespace

Viewer::Viewer(const Options& options)
    : m_style(ChooseStyle(options)),
      m_session(options, m_style.Complete),
      m_seconds(options.Seconds.value_or(0)),
      m_paused(options.Seconds.has_value()) {
    WindowOptions desktop = options.Desktop;
    const Viewport size = options.Camera.Size.value_or(DefaultWindowSize);
    desktop.Width = size.Width;
    desktop.Height = size.Height;
    desktop.EscapeCloses = false;  // it closes panels first
    try {
        m_window.emplace(MakeTitle(m_session.GetOptions().File), desktop);
    } catch (const NoDisplayError&) {
        m_session.Finish();  // a bad file is the more useful news
        throw;
    }
}

void Viewer::Run() {
    while (auto frame = m_window->NextFrame()) {
        const Input& input = frame->GetInput();
        if (!m_paused) m_seconds += frame->Seconds - m_now;
        m_now = frame->Seconds;

        if (!input.GetDroppedFiles().empty()) m_session.Open(ChooseDropped(input.GetDroppedFiles()));
        TakeNews();
        const bool closes = input.WasPressed(Key::Escape) && !m_inspector.Close() && EscapeQuits;
        if (View* view = m_session.GetView()) {
            Operate(*view, *frame);
            DrawView(*view, *frame);
            DrawPanels(*view, *frame);
        }
        DrawNotice(frame->GetCanvas());
        if (closes) m_window->Close();
        Rest();
    }
    if (!m_outputError.empty()) throw Error(m_outputError);
}

void Viewer::TakeNews() {
    const Session::News news = m_session.Update();
    if (!news.Refusal.empty()) Notify(news.Refusal);
    if (news.IsOtherFile) {
        m_window->SetTitle(MakeTitle(m_session.GetOptions().File));
        m_inspector = {};
        m_faults = {};
        ResetCamera();
    }
    if (news.HasChanged) ShowWhatWasRead();
}

void Viewer::ShowWhatWasRead() {
    m_faults.SetRows(ListFaults(m_session.GetFaults()));
    if (TiledView* tiled = GetTiledView()) m_inspector.Refresh(*tiled);
}

void Viewer::ResetCamera() {
    View& view = *m_session.GetView();
    AimAtStart(view, m_session.GetOptions(), m_window->GetViewport(), m_style.Complete);
    m_guessedCamera.reset();
    if (view.GetWorld() != nullptr && !m_style.Complete) m_guessedCamera = GetTiledView()->GetCamera();
}

// The object that --view named may have been renamed since.
void Viewer::TryToResetCamera() {
    try {
        ResetCamera();
    } catch (const Error& error) {
        Notify(error.what());
    }
}

void Viewer::Operate(View& view, const Frame& frame) {
    const Viewport viewport = frame.GetViewport();
    TiledView* tiled = GetTiledView();
    const bool isTyping = tiled != nullptr && m_inspector.IsSearching();
    if (isTyping) m_inspector.Type(frame.GetInput(), *tiled, viewport);
    const Input input = isTyping ? frame.GetInput().WithoutKeyboard() : frame.GetInput();

    const Input keys = input.WithoutShortcuts();
    HandleKeys(keys, view, viewport);
    bool isOnPanel = m_showFaults && m_faults.Operate(input);
    if (tiled != nullptr) {
        HandleMapKeys(keys, *view.GetLayers());
        if (keys.WasPressed('/') || (input.WasPressed('f') && input.GetModifiers().IsCommand()))
            m_inspector.StartSearch(*tiled);
        isOnPanel |= m_inspector.Operate(input);
        isOnPanel |= m_showLayers && m_overlay.OperateLayers(input, viewport, *view.GetLayers());
        const Camera2D& camera = tiled->GetCamera();
        if (input.WasClicked() && !isOnPanel)
            m_inspector.Select(*tiled, input.GetWorldPointer(camera, viewport), camera);
    }
    m_window->SetTextInput(m_inspector.IsSearching());
    if (!isOnPanel || input.GetWheel() == 0) view.Steer(input, viewport, frame.DeltaSeconds);
}

void Viewer::HandleKeys(const Input& input, View& view, const Viewport& viewport) {
    if (input.WasPressed('f')) view.Fit(viewport);
    if (input.WasPressed('0') || input.WasPressed(Key::Keypad0)) TryToResetCamera();
    if (input.WasPressed('h') || input.WasPressed(Key::F1)) m_showHelp = !m_showHelp;
    if (input.WasPressed('i')) m_showReadout = !m_showReadout;
    if (input.WasPressed(Key::Space)) m_paused = !m_paused;
    if (input.WasPressed(Key::F11)) m_window->SetFullScreen(!m_window->IsFullScreen());
}

void Viewer::HandleMapKeys(const Input& input, Layers& layers) {
    const std::pair<char, bool*> switches[] = {{'l', &m_showLayers},      {'o', &m_style.Shapes}, {'t', &m_style.Text},
                                               {'n', &m_style.Names},     {'g', &m_style.Grid},   {'x', &m_showFaults},
                                               {'c', &m_style.Collisions}};
    for (const auto& [key, isOn] : switches)
        if (input.WasPressed(key)) *isOn = !*isOn;
    for (std::size_t i = 0; i < std::min<std::size_t>(layers.GetAll().size(), 9); ++i) {
        if (!input.WasPressed(static_cast<char>('1' + i))) continue;
        layers.SetVisible(i, !layers.IsSeen(i));
        if (!m_showLayers)
            Notify(fmt::format("{} {}", layers.IsSeen(i) ? "Showing" : "Hiding", layers.GetAll()[i].Name));
    }
}

void Viewer::DrawView(View& view, const Frame& frame) {
    const bool saves = frame.GetInput().WasPressed(Key::F12);
    DrawStyle style = m_style;
    style.Complete |= saves;
    frame.GetCanvas().Clear(MakeOpaque(style.Background.value_or(view.GetBackground())));
    view.Draw(frame.GetCanvas(), style, m_seconds);
    if (m_session.FollowWorld()) ShowWhatWasRead();
    if (saves) SavePicture();

    if (!m_guessedCamera || view.GetWorld()->IsReading()) return;
    if (GetTiledView()->GetCamera() == *m_guessedCamera) TryToResetCamera();
    m_needsFrame = true;
    m_guessedCamera.reset();
}

void Viewer::SavePicture() {
    const std::string name = FindFreePictureName();
    try {
        WritePng(m_window->TakeScreenshot(), name, m_session.GetOptions().GetThreads());
    } catch (const Error& error) {
        Notify(error.what());
        Complain(m_notice);
        return;
    }

    std::error_code unreadable;
    Notify("Saved " + ToText(std::filesystem::absolute(name, unreadable)));
    if (m_session.GetOptions().Desktop.Screenshot == "-")
        return;  // standard output is to hold a picture, and nothing else
    try {
        WriteStandardOutput(MakePrintable(m_notice) + "\n");
    } catch (const Error& error) {
        m_outputError = error.what();
    }
}

void Viewer::DrawPanels(View& view, const Frame& frame) {
    Canvas& canvas = frame.GetCanvas();
    canvas.SetScreenSpace();
    const Vector2D screen = canvas.GetScreen().GetSize();
    const Rect faultRoom{{Margin, 0.65 * screen.Y}, {std::min(0.55 * screen.X, 720.0), screen.Y - Margin - RowHeight}};
    if (m_showFaults) m_faults.Draw(canvas, m_font, faultRoom, false, FaultColor);
    const Layers* layers = view.GetLayers();
    if (m_showLayers && layers != nullptr) m_overlay.DrawLayers(canvas, *layers);
    if (TiledView* tiled = GetTiledView()) m_inspector.Draw(canvas, m_font, *tiled);
    if (m_showHelp) m_overlay.DrawHelp(canvas, view.GetControls(), layers != nullptr);
    if (m_showHelp || m_showReadout) {
        const std::string camera = view.DescribeCamera(frame.GetInput().GetPointer(), frame.GetViewport());
        m_overlay.DrawReadout(canvas, fmt::format("{:.1f} ms    {}", 1000 * m_window->GetWorkSeconds(), camera));
    }
}

void Viewer::DrawNotice(Canvas& canvas) const {
    canvas.SetScreenSpace();
    if (const std::optional<std::filesystem::path> file = m_session.GetAwaitedFile())
        m_overlay.DrawNotice(canvas, fmt::format("Reading {}…", ToText(file->filename())), false);
    else if (m_now < m_noticeEnd)
        m_overlay.DrawNotice(canvas, m_notice, false);
    else if (!m_session.GetError().empty())
        m_overlay.DrawNotice(canvas, m_session.GetError(), true);
}

void Viewer::Notify(std::string text) {
    m_notice = std::move(text);
    m_noticeEnd = m_now + 1.5 + 0.05 * static_cast<double>(m_notice.size());  // long enough to read
}

void Viewer::Rest() {
    View* view = m_session.GetView();
    double still = m_paused || view == nullptr ? MM::Infinity : view->GetStillSeconds(m_seconds);
    if (m_now < m_noticeEnd) still = std::min(still, m_noticeEnd - m_now);
    const TileWorld* world = view != nullptr ? view->GetWorld() : nullptr;
    const bool isBusy = (view != nullptr && view->IsCoasting()) || (world != nullptr && world->IsReading());
    if (std::exchange(m_needsFrame, false) || isBusy) still = 0;

    while (!m_session.Poll()) {
        const double interval = m_session.GetPollSeconds();
        if (still <= 0 || m_window->WaitForInput(std::min(still, interval))) return;
        still -= interval;
    }
}

}  // namespace rostrum::viewer
