package dumbo.e2e;

/** The first visit again, in Firefox. */
class PageFirstVisitFirefoxIT extends PageFirstVisitIT {
  @Override
  Browser launch() throws Exception {
    return Browser.firefox();
  }
}
