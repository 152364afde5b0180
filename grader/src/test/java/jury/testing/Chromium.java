package jury.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserContext;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/**
 * The system's Chromium, headless, which notes every error and every request that leaves a page.
 */
public final class Chromium implements AutoCloseable {
  private final Playwright playwright;
  private final BrowserContext window;
  private final List<String> troubles = new ArrayList<>();

  public Chromium() {
    Path binary = Needs.program("chromium");
    playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    Browser browser =
        playwright
            .chromium()
            .launch(
                new BrowserType.LaunchOptions()
                    .setExecutablePath(binary)
                    .setArgs(
                        List.of(
                            "--disable-gpu",
                            "--disable-quic",
                            "--renderer-process-limit=1",
                            "--disable-site-isolation-trials")));
    // A window costs several times what a tab does, so a blank tab keeps one open, and the process
    // that draws them all.
    window = browser.newContext();
    window.newPage();
  }

  /** A new tab, with a history of its own. */
  public Page open(Path file, String fragment) {
    Page page = window.newPage();
    page.onConsoleMessage(message -> troubles.add(message.text()));
    page.onPageError(troubles::add);
    page.onRequest(
        request -> {
          if (!request.url().startsWith(file.toUri().toString())) {
            troubles.add("requested " + request.url());
          }
        });
    page.navigate(file.toUri() + fragment);
    return page;
  }

  /** The troubles since the last call. */
  public List<String> takeTroubles() {
    List<String> taken = List.copyOf(troubles);
    troubles.clear();
    return taken;
  }

  @Override
  public void close() {
    playwright.close();
  }
}
