#include "Topics.h"

#include <random>

namespace board {
namespace {

constexpr std::size_t TopicCount = 100, NotesInTopic = 100;
constexpr Vector2D NoteSpacing{280, 195}, TopicSpacing{4000, 2750};

constexpr std::array Welcome{
    "Welcome 👋\nDouble-click a note to type in it, or the board for a new one",
    "Move about\nDrag the board, right-drag to turn it, and roll the wheel",
    "Select\nClick, Shift-click, or Shift-drag a box. L links what is selected",
    "안녕하세요\n한글도 잘 써집니다",
    "مرحبا بكم\nاكتب من اليمين إلى اليسار، ومعها English أيضا",
    "Emoji too\n🎨 🚀 🌍 👩🏽‍💻 🇰🇷",
    "10,000 notes\nPress F to see them all, and Home to come back",
};
constexpr std::array Places{"Harbour", "Orchard", "Summit", "Meadow", "Canyon",
                            "Lagoon",  "Tundra",  "Delta",  "Forest", "Island"};
constexpr std::array Works{"launch", "survey", "festival", "library", "atlas",
                           "garden", "studio", "railway",  "market",  "museum"};
constexpr std::array Headings{"Idea 💡", "To do",     "Question",     "Risk",
                              "Decided", "Next week", "Nice to have", "Done ✅"};
constexpr std::array Verbs{"Sketch", "Measure", "Rethink", "Test", "Simplify", "Photograph", "Price", "Translate"};
constexpr std::array Things{"the front door", "the timetable", "our first map",  "the night shift", "the signposts",
                            "the guest list", "the budget",    "the old bridge", "every poster"};
constexpr std::array Times{"before Friday",   "with the whole team", "while it is quiet", "once more",
                           "for the opening", "after lunch",         "in the spring"};

/// The middles of the `count` bricks of a wall that are nearest to the origin, nearest first.
std::vector<Vector2D> LayBricks(std::size_t count, Vector2D size) {
    std::vector<Vector2D> places;
    for (int row = -8; row <= 8; ++row)
        for (int column = -8; column <= 8; ++column) places.emplace_back(column + (row & 1) / 2.0, row);
    std::ranges::stable_sort(places, {}, &Vector2D::LengthSquared);
    places.resize(count);
    for (Vector2D& place : places) place = {place.X * size.X, place.Y * size.Y};
    return places;
}

/// Links a note to the nearest of those that came before it, which makes them all one tree.
void Join(std::vector<Note*>& tree, Note& note) {
    const auto distance = [at = note.GetPosition()](const Note* other) {
        return (other->GetPosition() - at).LengthSquared();
    };
    if (!tree.empty()) note.LinkTo(*std::ranges::min(tree, {}, distance));
    tree.push_back(&note);
}

}  // namespace

std::vector<Topic> AddTopics(Scene& scene, const Fonts& fonts) {
    std::minstd_rand random;
    const auto pick = [&](const auto& words) { return std::string(words[random() % words.size()]); };
    const auto jitter = [&](unsigned reach) { return static_cast<double>(random() % (2 * reach + 1)) - reach; };
    const auto invent = [&] {
        std::string text = pick(Headings) + '\n';
        text += pick(Verbs) + ' ';
        text += pick(Things) + ' ';
        return text + pick(Times);
    };

    const std::vector<Vector2D> places = LayBricks(NotesInTopic, NoteSpacing);
    std::vector<Topic> topics;
    std::vector<Note*> rims;
    for (const Vector2D centre : LayBricks(TopicCount, TopicSpacing)) {
        const std::size_t number = topics.size();
        const std::string name = std::string(Places[number % 10]) + ' ' + Works[(number / 10 + number) % 10];
        const TextStyle style{.Size = 13, .Align = TextAlign::Centre, .Anchor = TextAnchor::Middle};
        topics.push_back({centre, Label(fonts.Bold, number == 0 ? "Welcome" : name, style)});

        const double hue = 48 + 137.5 * static_cast<double>(number);  // the golden angle keeps neighbours apart
        std::vector<Note*> tree;
        for (const Vector2D place : places) {
            const bool explains = number == 0 && tree.size() < Welcome.size();
            const Vector2D offset = tree.empty() ? Vector2D{} : Vector2D{jitter(22), jitter(16)};
            std::string text = explains ? Welcome[tree.size()] : tree.empty() ? name : invent();
            const double ownHue = explains ? hue + 52 * static_cast<double>(tree.size()) : hue + jitter(14);
            Join(tree, scene.Create(centre + place + offset, NoteLayer).Add<Note>(fonts, std::move(text), ownHue));
        }

        // The closest pair of notes joins this topic to an earlier one.
        if (number > 0) {
            const auto nearest = [](std::span<Note*> notes, Vector2D to) {
                return std::ranges::min(notes, {}, [to](Note* note) { return Distance(note->GetPosition(), to); });
            };
            Note& other = *nearest(rims, centre);
            nearest(tree, other.GetPosition())->LinkTo(other);
        }
        rims.insert(rims.end(), tree.end() - NotesInTopic / 3, tree.end());
    }
    return topics;
}

void DrawTopicNames(Canvas& canvas, std::span<const Topic> topics, const Camera2D& camera) {
    const double zoom = camera.GetZoomRatio();
    const double opacity = std::min((0.24 - zoom) / 0.06, (zoom - 0.026) / 0.004);  // further out, they would collide
    if (opacity <= 0) return;
    for (const Topic& topic : topics) {
        const Vector2D at = SnapToUnits(camera.WorldToScreen(topic.Centre, canvas.GetViewport()));
        const Rect plate = Rect::FromCentre(at, {topic.Name.GetSize().X + 18, 24});
        canvas.FillRoundedRect(plate, 12, colors::White.Faded(opacity));
        topic.Name.Draw(canvas, at, Ink.Faded(opacity));
    }
}

}  // namespace board
