// A site with a linked background, snow in a card and confetti in a dialog. Run it with: npx vite examples/site
import { MoteBackground, useMote } from "motefx/react";
import { type RefObject, useRef, useState } from "react";
import { Cabin, Ridge } from "./scenery.tsx";

export function App() {
  const dialog = useRef<HTMLDialogElement>(null);
  const open = () => dialog.current?.showModal();
  return (
    <>
      <header className="hero">
        <MoteBackground effect="constellation" />
        <p className="label">High Pass Observatory · 2,840 m</p>
        <h1>Spend a night under four thousand stars</h1>
        <p>Six cabins, one large telescope, and no street lamp for 60 km.</p>
        <button type="button" onClick={open}>
          Book a night
        </button>
        <Ridge />
      </header>
      <main>
        <article className="card winter">
          <MoteBackground effect="snow" />
          <p className="label">December to March</p>
          <h2>The winter cabin</h2>
          <p>The longest nights and the clearest air.</p>
          <Cabin />
        </article>
        <article className="card">
          <p className="label">Every clear night</p>
          <h2>Your evening</h2>
          <dl>
            <dt>18:00</dt>
            <dd>Supper by the stove</dd>
            <dt>20:30</dt>
            <dd>The dome opens</dd>
            <dt>22:00</dt>
            <dd>Saturn and the Orion Nebula</dd>
            <dt>00:30</dt>
            <dd>The telescope is yours</dd>
          </dl>
        </article>
      </main>
      <footer>An example site. The observatory is made up.</footer>
      <Booking dialog={dialog} />
    </>
  );
}

function Booking({ dialog }: { dialog: RefObject<HTMLDialogElement | null> }) {
  const confetti = useMote("confetti", { colors: ["var(--accent)", "deepskyblue", "hotpink", "white"] });
  const [booked, setBooked] = useState(false);
  return (
    <dialog ref={dialog} aria-labelledby="booking" onClose={() => setBooked(false)}>
      <p className="label">Two guests · new moon</p>
      <h2 id="booking">{booked ? "See you at the top" : "The winter cabin"}</h2>
      <p>{booked ? "Your night is booked. Bring warm socks." : "One night, with supper and the telescope."}</p>
      <form method="dialog">
        <button type="submit" className="quiet">
          Close
        </button>
        <button
          type="button"
          onClick={(event) => {
            confetti(event.currentTarget);
            setBooked(true);
          }}
        >
          {booked ? "Booked" : "Confirm"}
        </button>
      </form>
    </dialog>
  );
}
