// What an iPhone or an iPad does otherwise, where no test of a feature shows it.

export const isIphone = () => "standalone" in navigator && navigator.maxTouchPoints > 0;

/** Opened from its icon, where a download goes nowhere. */
export const isIphoneApp = () => isIphone() && Boolean(navigator.standalone);

/** Safari clears what a tab has stored after a week without a visit. */
export const isIphoneTab = () => isIphone() && !navigator.standalone;

/** Before iOS 18.4 such an app is granted the wake lock, and the screen sleeps all the same.
 * An iPad does not give its version, but ImageCapture came in the same one. */
export const ignoresWakeLock = () => isIphoneApp() && !("ImageCapture" in window);
