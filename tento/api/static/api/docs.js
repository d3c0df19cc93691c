// Swagger UI, from files that are installed with Tento. "Try it out" works with a token or as whoever is signed in.

const domNode = document.getElementById("docs");

globalThis.SwaggerUIBundle({
  domNode,
  url: domNode.dataset.schema,
  deepLinking: true,
  validatorUrl: null,
  requestInterceptor(request) {
    request.headers["X-CSRFToken"] = domNode.dataset.csrf;
    return request;
  },
});
