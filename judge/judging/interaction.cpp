#include "judge/judging/interaction.h"

#include <fcntl.h>

#include <deque>

#include "judge/base/error.h"

namespace wavefront {
namespace {

class Transcript {
 public:
  void add(std::string_view speaker, std::string_view bytes) {
    constexpr size_t most_lines = 12;
    constexpr size_t width = 100;
    if (bytes.size() > 4 * kib) {
      bytes.remove_prefix(bytes.size() - 4 * kib);
      lines_.clear();
    }
    while (!bytes.empty()) {
      if (lines_.empty() || lines_.back().first != speaker || complete_)
        lines_.emplace_back(speaker, "");
      const std::string_view line = bytes.substr(0, bytes.find('\n'));
      std::string& kept = lines_.back().second;
      kept += line.substr(0, width - kept.size());
      complete_ = line.size() < bytes.size();
      bytes.remove_prefix(line.size() + (complete_ ? 1 : 0));
      if (lines_.size() > most_lines) lines_.pop_front();
    }
  }

  std::string text() const {
    std::string all;
    for (const auto& [speaker, line] : lines_)
      all += fmt::format("{:>10}: {}\n", speaker, printable(line));
    return all.empty() ? "(nothing)\n" : all;
  }

 private:
  std::deque<std::pair<std::string_view, std::string>> lines_;
  bool complete_ = true;
};

// Carries one program's output to the other's input.
class Relay {
 public:
  Relay(std::string_view speaker, bool is_direct) : speaker_(speaker), is_direct_(is_direct) {
    if (!is_direct) fcntl(to_.writer.get(), F_SETFL, O_NONBLOCK);
  }

  int speaker_output() const { return (is_direct_ ? to_ : from_).writer.get(); }
  int listener_input() const { return to_.reader.get(); }
  void speaker_has_started() {
    if (!is_direct_) from_.writer = Fd();
  }

  std::array<pollfd, 2> events() const {
    const bool has_room = pending_.size() - delivered_ < 4 * mib;
    return {{{has_room ? from_.reader.get() : -1, POLLIN, 0},
             {pending_.empty() ? -1 : to_.writer.get(), POLLOUT, 0}}};
  }

  void carry(bool readable, Process& speaker, Process& listener, Transcript& transcript) {
    if (readable) {
      char block[64 * kib];
      const ssize_t count = read(from_.reader.get(), block, sizeof block);
      if (count < 0) fail_errno("cannot read from the {}", speaker_);
      if (count == 0) from_.reader = Fd();
      speaker.count_output(count);
      pending_.append(block, count);
      if (!listener.ended()) transcript.add(speaker_, {block, static_cast<size_t>(count)});
    }
    if (pending_.empty() || listener.ended()) return;
    const std::string_view rest = std::string_view(pending_).substr(delivered_);
    const ssize_t count = write(to_.writer.get(), rest.data(), rest.size());
    if (count <= 0) return;
    listener.note_input();
    delivered_ += count;
    if (delivered_ > pending_.size() / 2) pending_.erase(0, std::exchange(delivered_, 0));
  }

  // A pipe that we hold open does not tell.
  void note_end_of(const Process& speaker) {
    if (is_direct_ && speaker.ended()) from_.reader = Fd();
  }

  // Its pipe would stay full for ever.
  void drop_if_unheard(const Process& listener) {
    if (!listener.ended()) return;
    pending_.clear();
    delivered_ = 0;
  }

  bool all_passed_on() const { return !from_.reader && pending_.empty(); }
  bool listener_has_read_all() const { return pending_.empty() && to_.unread() == 0; }
  void pass_on_the_end() { to_.writer = Fd(); }
  bool end_passed_on() const { return !to_.writer; }

 private:
  std::string_view speaker_;
  bool is_direct_;
  Pipe from_;
  Pipe to_;
  std::string pending_;
  size_t delivered_ = 0;
};

// So many replies within this time are worth a new start.
constexpr size_t chatty_replies = 1000;
constexpr Duration chatty_time = 250ms;

Process start(Party& party, const Relay& incoming, const Relay& outgoing, Wiring wiring) {
  party.launch.is_woken_unseen = wiring == Wiring::direct;
  party.launch.input = incoming.listener_input();
  party.launch.output = outgoing.speaker_output();
  return {party.workspace, party.launch};
}

}  // namespace

Interaction interact(Party solution_party, Party interactor_party, Wiring wiring,
                     const std::function<bool(const Outcome&)>& is_final) {
  Relay questions("solution", wiring == Wiring::direct);
  Relay replies("interactor", wiring == Wiring::direct);
  Process interactor = start(interactor_party, questions, replies, wiring);
  Process solution = start(solution_party, replies, questions, wiring);
  questions.speaker_has_started();
  replies.speaker_has_started();

  Transcript transcript;
  bool both_waited = false;
  bool interactor_was_heard = false;
  const Clock::time_point started = Clock::now();
  size_t replies_so_far = 0;
  bool was_asked = false;
  while (!solution.ended() || !interactor.ended() || !questions.all_passed_on()) {
    const std::array<pollfd, 2> parts[] = {solution.events(), interactor.events(),
                                           questions.events(), replies.events()};
    pollfd events[8];
    for (size_t i = 0; i < std::size(events); ++i) events[i] = parts[i / 2][i % 2];
    wait_for_events(events);
    questions.carry(events[4].revents != 0, solution, interactor, transcript);
    replies.carry(events[6].revents != 0, interactor, solution, transcript);
    was_asked = was_asked || events[4].revents != 0;
    if (events[6].revents != 0 && std::exchange(was_asked, false) &&
        ++replies_so_far == chatty_replies && wiring == Wiring::relayed_unless_chatty &&
        since(started) < chatty_time)
      throw TooChatty{};

    // The solution may wait for as long as the interactor thinks, and the other way round.
    const Partner interactors_state = interactor.as_partner();
    const bool interactor_waits = interactor.is_waiting() && questions.listener_has_read_all();
    if (!solution.ended() && !questions.all_passed_on()) {
      both_waited = interactor_waits && replies.listener_has_read_all();
    }
    solution.attend({events[0], events[1]}, interactors_state);
    interactor.attend({events[2], events[3]}, solution.ended() ? Partner::idle : Partner::working);
    questions.note_end_of(solution);
    replies.note_end_of(interactor);

    // An interactor that naps for each query could take hours over what a failed solution has left.
    if (solution.ended() && !solution.finish().succeeded() && !questions.listener_has_read_all() &&
        interactor.as_partner() == Partner::napping && interactor.idle_time() > 500ms) {
      interactor.stop(Ending::dismissed);
    }

    // Where the interactor only objects to the silence, it remains to be seen how the solution
    // ends.
    if (interactor.ended() && !std::exchange(interactor_was_heard, true) &&
        !questions.end_passed_on() && is_final(interactor.finish())) {
      solution.stop(Ending::dismissed);
    }
    questions.drop_if_unheard(interactor);
    replies.drop_if_unheard(solution);
    if (replies.all_passed_on()) replies.pass_on_the_end();
    if (questions.all_passed_on() && !interactor.ended() &&
        (interactor_waits || (solution.ended() && solution.finish().succeeded()))) {
      questions.pass_on_the_end();
    }
  }
  const Outcome outcome = solution.finish();
  return {outcome, interactor.finish(), questions.end_passed_on(),
          both_waited && outcome.ending == Ending::idle,
          wiring == Wiring::direct ? "" : transcript.text()};
}

}  // namespace wavefront
