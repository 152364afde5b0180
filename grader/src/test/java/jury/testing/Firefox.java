package jury.testing;

import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.nio.file.Path;
import java.util.Map;

/** The system's Firefox, headless. It speaks WebDriver BiDi itself, and so needs no driver. */
public final class Firefox implements AutoCloseable {
  private final Path binary = Needs.program("firefox-esr");
  private final Playwright playwright =
      Playwright.create(
          new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));

  /** Starts the browser, with this file in its only tab. */
  public Page open(Path file) {
    BrowserType.LaunchOptions options =
        new BrowserType.LaunchOptions().setChannel("moz-firefox").setExecutablePath(binary);
    Page page = playwright.firefox().launch(options).newPage();
    page.navigate(file.toUri().toString());
    return page;
  }

  /** Playwright gives Firefox the paper's size in inches, which Firefox reads as centimetres. */
  public static Page.PdfOptions a4() {
    return new Page.PdfOptions().setWidth("21in").setHeight("29.7in");
  }

  @Override
  public void close() {
    playwright.close();
  }
}
