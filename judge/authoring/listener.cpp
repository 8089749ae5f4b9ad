// judge-import PORT once|forever LANGUAGE: the HTTP side of `judge import`. Port 0 means the usual
// ones.
#include <httplib.h>

#include <csignal>
#include <mutex>

#include "judge/authoring/companion.h"
#include "judge/base/error.h"
#include "judge/report/terminal.h"

namespace wavefront {
namespace {

constexpr size_t largest_request = 16 * mib;

// A web page can send requests to this machine too. But its browser names it as the Origin, names
// its host if it came by DNS rebinding, and sends no JSON without our leave.
std::string_view objection_to(const httplib::Request& request) {
  const std::string origin = request.get_header_value("Origin");
  const std::string scheme = origin.substr(0, origin.find("://"));
  if (request.has_header("Origin") && !scheme.ends_with("-extension"))
    return "it comes from a web page";
  const std::string authority = request.get_header_value("Host");
  const std::string host = authority.substr(0, authority.rfind(':'));
  if (host != "localhost" && host != "127.0.0.1") return "it is not addressed to localhost";
  if (request.method != "POST") return "it is not a POST";
  if (!lowercase(request.get_header_value("Content-Type")).starts_with("application/json"))
    return "it is not application/json";
  return "";
}

void refuse(httplib::Response& response, int status, std::string_view reason) {
  tell_user(fmt::format("refused a request: {}", reason));
  response.status = status;
  response.set_content(printable(reason) + '\n', "text/plain");
}

int bind_loopback(httplib::Server& server, int wanted) {
  // The library's default, SO_REUSEPORT, would share a busy port in silence.
  server.set_socket_options([](int socket) {
    const int on = 1;
    setsockopt(socket, SOL_SOCKET, SO_REUSEADDR, &on, sizeof on);
  });
  for (const int port : wanted != 0 ? std::vector{wanted} : std::vector{10043, 27121}) {
    if (server.bind_to_port("127.0.0.1", port)) return port;
  }
  fail(
      "cannot listen on {}: another program has it, such as an editor's contest plug-in or another "
      "'judge import'. "
      "Close that, or choose a --port above 1023 and add it to the extension's custom ports",
      wanted != 0 ? fmt::format("port {}", wanted) : "port 10043 or 27121");
}

void listen_for_problems(int wanted_port, bool once, const std::string& language) {
  httplib::Server server;
  Importer importer(language);
  std::mutex one_at_a_time;
  server.set_keep_alive_max_count(1);  // A refused body must never be read as the next request.
  server.set_pre_routing_handler([](const httplib::Request& request, httplib::Response& response) {
    const std::string_view objection = objection_to(request);
    if (objection.empty()) return httplib::Server::HandlerResponse::Unhandled;
    refuse(response, 403, objection);
    return httplib::Server::HandlerResponse::Handled;
  });
  server.Post("/", [&](const httplib::Request&, httplib::Response& response,
                       const httplib::ContentReader& read_body) {
    std::string body;
    const bool whole = read_body([&](const char* bytes, size_t count) {
      return body.append(bytes, count).size() <= largest_request;
    });
    if (body.size() > largest_request)
      return refuse(response, 413, "it is larger than " + format_size(largest_request));
    if (!whole) return refuse(response, 400, "it was cut short");
    const std::lock_guard lock(one_at_a_time);
    try {
      const Importer::Receipt receipt = importer.take(body);
      Terminal().print(printable(receipt.message) + '\n');
      if (once && receipt.batch_is_complete) server.stop();
    } catch (const std::runtime_error& error) {
      refuse(response, 400, error.what());
    }
  });
  const int port = bind_loopback(server, wanted_port);
  Terminal().print(
      fmt::format("Listening on 127.0.0.1:{}. Click Competitive Companion's button on a problem or "
                  "contest page; Ctrl-C stops.\n",
                  port));
  server.listen_after_bind();
}

}  // namespace
}  // namespace wavefront

int main(int argc, char** argv) {
  try {
    if (argc != 4) wavefront::fail("this program is a part of 'judge import'");
    std::signal(SIGPIPE, SIG_IGN);
    wavefront::listen_for_problems(std::stoi(argv[1]), std::string_view(argv[2]) == "once",
                                   argv[3]);
    return 0;
  } catch (const std::exception& error) {
    wavefront::tell_user(error.what());
    return 2;
  }
}
