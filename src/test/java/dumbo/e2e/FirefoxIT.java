package dumbo.e2e;

/** The page's main path again, in Firefox. */
class FirefoxIT extends PageIT {
  @Override
  Browser launch() throws Exception {
    return Browser.firefox();
  }
}
