document.addEventListener("click", (event) => {
  const button = event.target.closest("[data-prints]");
  if (!button) return;
  const part = document.querySelector(button.dataset.prints);
  part.classList.add("printed");
  addEventListener("afterprint", () => part.classList.remove("printed"), { once: true });
  print();
});
